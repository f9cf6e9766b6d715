"""The rules of the Descent: nine rows on one life. Each row is a dive, played by `core.dive`.

run        the run in progress: its phases, and the moves between rows
path       which rosters a code offers, and which row each deals
kit        the three ladders of upgrades, and their prices
score      what a row earns
best       the five best runs
layout     where all of that lies in the save
soundness  whether a saved run can be continued
"""
