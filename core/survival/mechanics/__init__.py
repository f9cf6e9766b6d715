"""The rules that several moves share.

checks, difficulty, bonuses               a check, what makes it hard, and what helps
best_spend, assists, attempts, suits      what to spend on it; making it; what its cards earn
ap_costs, routes, last_day                what each action costs; ways, and the way back in time
limits, fallout, fortunes                 how far a change would take hold; making it
wounds, inventory, larder                 harm and Scars; finding and wearing out; Food
holdings, foraging                        what is within reach; what a place gives
threats                                   how a fight starts, and is left unwon
intents, guardian                         the third beat; the last fight in its three forms
encounter_deck, encounter_options         which encounter comes next; which options are open
dealing, scanning, instability            dealing tiles and turning them up
quarry, hunting                           the week's Part and hunter; the hunter's night
knacks, finale                            the Knacks on offer; the last choice
"""
