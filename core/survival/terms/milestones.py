"""The steps toward the Fracture."""

from typing import Final

GOAL_SHELTER: Final = 0
GOAL_BASE: Final = 1
GOAL_PARTS: Final = 2
GOAL_REPEATER: Final = 3
GOAL_GATE: Final = 4
GOAL_ANCHOR: Final = 5
GOAL_GUARDIAN: Final = 6
GOAL_WON: Final = 7
