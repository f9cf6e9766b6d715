"""One module for each group of actions. `contracts.pyi` says what each must have.

explore                        go, clear, forage and rest
combat, blows, bout, spoils    a fight's moves: offered, worked out, played, and what is left
fight_checks                   the check that each of those opens
healing, use_item, move_items  Wounds and items
projects, furnishing           founding the Base, research and crafting; its rooms
pursuit                        the week's Part, and decoys
encounters                     answering one
fracture, terminal             the gateway; jacking in
party                          passing the turn, trading and assisting
"""
