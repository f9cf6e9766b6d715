"""Where everything lies in the Descent's 328 bytes. Saves hold these numbers: they never change.

The section opens with the row in play, laid out as any dive is, so the dive's screens can play it.
"""

from __future__ import annotations

from typing import Final

PHASE: Final = 192
CODE: Final = 193  # two bytes
IS_FRESH: Final = 195  # dealt at random, so the player cannot have known its rows
CLEARED: Final = 196  # rows
KIT: Final = 197
RAM: Final = 198
SCORE: Final = 199  # two bytes
IS_RISKY: Final = 201  # the row in play is the riskier of the two
IS_CLEAN: Final = 202  # the row last cleared had no gamble
CLEAN_ROWS: Final = 203
RANK: Final = 204  # among the best, from 1, once the run is over
PATH: Final = 205  # the roster of each row that was cleared
DEPTH: Final = 214
SPARE: Final = 215  # cycles that the next row will be given

# From here on, what outlasts a run.
MET: Final = 220  # two bytes: a bit for each kind of process that has been introduced
DEEPEST: Final = 222  # that a win has opened
SHOWN: Final = 223  # the depth whose front page was last shown
WELCOMED: Final = 224  # a bit for each depth from 1 at which a run has begun
BEST: Final = 226  # the best runs of depth 0, and then of each other depth

# One of the best runs.
BEST_SCORE: Final = 0  # two bytes
BEST_CODE: Final = 2  # two bytes
BEST_CLEARED: Final = 4
BEST_KIT: Final = 5
BEST_SIZE: Final = 6
BEST_COUNT: Final = 5
DEEP_BEST_COUNT: Final = 3
DEPTHS: Final = 5  # whose best runs fit

# The phases.
NO_RUN: Final = 0
ROW: Final = 1  # until its first move, the player may still take the other roster
TALLY: Final = 2
SHOP: Final = 3
OVER: Final = 4  # it has its place among the best, and stays until its summary is shown
