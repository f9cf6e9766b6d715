"""The numbers by which saves, rules and screens name things. Never renumber one that is saved.

actions, events, phases, refusals   what goes into the rules and comes out
changes, cautions                   what a forecast says of a move
balance, sizes                      every quantity that is in no table; room in the save
domains, tags, effects, item_uses   what survivors and items are made of
geometry, tile_marks                the map
structures, amenities               the Base, and what its upgrades can do
check_parts, causes, elites, ranks  checks, Wounds and enemies
intent_kinds, fight_balance, noises what enemies do, and the quantities of a fight
encounter_terms                     when an encounter comes, and what opens its options
modes, milestones, night_steps, tallies, named_rows
"""
