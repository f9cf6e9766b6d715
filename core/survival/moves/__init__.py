"""One module for each group of actions.

explore                        go, clear, forage and rest
combat, blows, spoils          a fight's moves, what comes of them, and what it leaves
healing, use_item, move_items  Wounds and items
projects                       the Base, upgrades, research and crafting
encounters                     answering one; `encounter_epilogue` is what the ending keeps of them
fracture, terminal             the gateway; jacking in
party                          passing the turn, trading and assisting
"""
