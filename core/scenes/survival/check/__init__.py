"""The screens of checks.

check        what to spend, and the odds that it buys: its `stops` and its `view`
contracts    what that view reads
stakes       what making it costs or risks
chance_draw  the card that decides
details      every point of a check, put into words by `wording`
"""
