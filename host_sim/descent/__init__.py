"""Desktop tools for the Descent.

catalogue      reads its tables, and lists every pair of roster and kit that can arise
proofs         one strategy for each pair: stored, and checked by the game's own rules
search, check  `make search` finds those that are missing; `make proof` checks them all
player         plays a Descent by buttons, seeing only the screen
key_script     its keys, for `solve --descent`
survey         figures over many seeds
codes          reads a code as people type it
"""
