"""A fight.

fight    the enemy, its intent and the beats
choices  the six moves under them, with their odds
notes    the line that explains each
news     hits, misses and the rest, told in passing
more     gear, other weapons, checks ticked by hand, and the party
"""
