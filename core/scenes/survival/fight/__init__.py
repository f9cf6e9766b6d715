"""A fight.

fight    takes presses, and paces the news
sight    what is shown, which `reading` puts into words and `view` draws
outlook  the six moves, and their forecasts
choices  their labels, odds and notes
hand     the Focus cards, above them
notes    the line that explains each
news     hits, misses and the rest, told in passing
more     gear, other weapons, checks ticked by hand, and the party
"""
