"""The Base, its upgrades and the gateway."""

from typing import Final

BASE: Final = 0
GARDEN: Final = 1
WORKSHOP: Final = 2
INFIRMARY: Final = 3
WALLS: Final = 4
LAB: Final = 5
CHEM_STATION: Final = 6
REPEATER: Final = 7

GATE_SHUT: Final = 0
GATE_OPEN: Final = 1
GATE_SPENT: Final = 2
