"""The Descent's screens. Each row is played on the dive's own.

menu, depths          a depth's front page, and the list of them
keypad, best          entering a code, and the best runs
start, direct         begin a run, after asking about one in progress
resume                opens the screen that the run's phase calls for
fork                  the choice of two rosters
introductions         the page of a depth, a process or a rule that is new
tally, shop           after a row: its points, and upgrades
abandon, summary      giving up, and the end of the run
"""
