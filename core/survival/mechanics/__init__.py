"""The rules that several moves share.

checks, difficulty, best_spend, assists   a check, what makes it hard, and what to spend on it
ap_costs, routes                          what each action costs; ways across the map
limits, fallout                           how far a change would take hold; making it
wounds, inventory, larder                 harm and Scars; finding and wearing out; Food
threats                                   how a fight starts, and is left unwon
intents, guardian                         the third beat; the last fight in its three forms
encounter_deck, encounter_options         which encounter comes next; which options are open
dealing, scanning, instability            dealing tiles and turning them up
"""
