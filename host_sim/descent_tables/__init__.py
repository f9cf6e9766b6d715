"""The Descent's tables and proofs.

catalogue      reads its tables
offers         lists every pair of roster and kit that can arise
proofs         one strategy for each pair: stored, and checked by the game's own rules
search, check  `make search` finds those that are missing; `make proof` checks them all
plain_solver   the search for the depths' rosters
codes          reads a code and a depth as people type them
"""
