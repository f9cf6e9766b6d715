"""The Descent's tables and proofs.

catalogue      reads its tables, and lists every pair of roster and kit that can arise
proofs         one strategy for each pair: stored, and checked by the game's own rules
search, check  `make search` finds those that are missing; `make proof` checks them all
codes          reads a code as people type it
"""
