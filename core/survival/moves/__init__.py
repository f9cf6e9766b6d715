"""One module for each group of actions, loaded when one of them is played.

explore                        go, clear, forage and rest
combat, spoils                 a fight, and what it leaves
healing, use_item, move_items  Wounds and items
projects                       the Base, upgrades, research and crafting
encounters                     answering one; `encounter_epilogue` is what the ending keeps of them
fracture, terminal             the gateway; jacking in
party                          passing the turn, trading and assisting
"""
