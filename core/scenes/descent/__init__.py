"""The Descent's screens. Each row is played on the dive's own.

menu, keypad, best    its front page, entering a code, and the five best runs
start, direct         begin a run, after asking about one in progress
resume                opens the screen that the run's phase calls for
fork                  the choice of two rosters
tally, shop, summary  after a row: its points; upgrades; the end of the run
"""
