"""One module for each group of actions. `contracts.pyi` says what each must have.

explore                        go, clear, forage and rest
combat, blows, bout, spoils    a fight's moves: offered, worked out, played, and what is left
healing, use_item, move_items  Wounds and items
projects                       the Base, upgrades, research and crafting
encounters                     answering one
fracture, terminal             the gateway; jacking in
party                          passing the turn, trading and assisting
"""
