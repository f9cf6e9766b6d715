"""The rules of the Descent: row after row on one life. Each row is a dive, played by `core.dive`.

run        the run in progress: its phases, and the moves between rows
depths     what each depth sets
path       which rosters a code offers, and which row each deals
kit        the three ladders of upgrades, and their prices
score      what a row earns
best       the best runs of each depth, and which depths are open
layout     where all of that lies in the save
soundness  whether a saved run can be continued
"""
