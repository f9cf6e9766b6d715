"""What opens an encounter's options, and when one may happen. Their effects are `changes`."""

from typing import Final

# Beside an ITEM or an AUGMENT of `changes`, these may open an option.
TAG: Final = 64  # its bit number
BACKGROUND: Final = 65

# An encounter waits for all the settings that it names.
ROAD: Final = 1  # on first entering a tile
DAWN: Final = 2
BASE: Final = 4
FRACTURE: Final = 8
URBAN: Final = 16
WILD: Final = 32
WOUNDED: Final = 64
PRIZE: Final = 128  # it is a door, with the week's Part behind it
PREFERENCES: Final = URBAN | WILD | WOUNDED  # waived when nothing else is left

# The argument of CHOOSE is the option, plus this times the index of the gear handed over.
OPTION_SLOTS: Final = 4
MOST_ROWS: Final = 190
