"""The screens of checks.

check        what to spend, and the odds that it buys
chance_draw  the card that decides
details      every point of a check, put into words by `wording`
"""
