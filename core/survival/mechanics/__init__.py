"""The rules that several moves share.

checks, difficulty, best_spend, assists   a check, what makes it hard, and what to spend on it
ap_costs                                  what each action costs
wounds, inventory                         harm and Scars; finding, eating and wearing out
threats                                   how a fight starts, and is left unwon
dealing, scanning, instability            dealing tiles and turning them up
"""
