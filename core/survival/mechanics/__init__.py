"""The rules that several moves share.

checks, difficulty, best_spend, assists   a check, what makes it hard, and what to spend on it
ap_costs                                  what each action costs
wounds, inventory                         harm and Scars; finding, eating and wearing out
threats                                   how a fight starts, and is left unwon
intents, guardian                         the third beat; the last fight in its three forms
encounter_deck                            which encounter comes next
encounter_options, encounter_stakes       whether an option is open, its odds, what it would change
dealing, scanning, instability            dealing tiles and turning them up
"""
