"""What the game is waiting for. The phase is saved, so any screen can be rebuilt from it."""

from typing import Final

NONE: Final = 0
MAP: Final = 1
CHECK: Final = 2
FIGHT: Final = 3
ARMOR: Final = 4
DROP: Final = 5
CREATE: Final = 6
KNACK: Final = 7
DIVE: Final = 8
OVER: Final = 9
# From DEATH to VICTORY, a phase is a moment to tell and CONTINUE is its only move.
DEATH: Final = 10
SHIFT: Final = 11
NIGHT: Final = 12
VICTORY: Final = 13

ENCOUNTER: Final = 14
