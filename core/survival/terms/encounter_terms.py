"""What an encounter's options do, and when an encounter may happen."""

from typing import Final

# An effect is one of these and a number. First come those whose number is an amount.
FOOD: Final = 0
AP: Final = 1
GRIT: Final = 2
FOCUS: Final = 3
HEAL: Final = 4
LOOT: Final = 5
LOSE_FOOD: Final = 6
LOSE_AP: Final = 7
LOSE_GRIT: Final = 8
WOUND: Final = 9
GEAR: Final = 10  # a piece of the player's choosing is handed over
CURE: Final = 11
MEND: Final = 12
MAP: Final = 13
CLEAR: Final = 14
# For these it names a row, a status, or a Domain plus one.
ITEM: Final = 15
AUGMENT: Final = 16
KNACK: Final = 17
DOMAIN: Final = 18
STATUS: Final = 19
SCAR: Final = 20
FIGHT: Final = 21
LATER: Final = 22  # that encounter follows, after the next Shift
# Beside an ITEM or an AUGMENT, these may open an option.
TAG: Final = 23  # its bit number
BACKGROUND: Final = 24

# An encounter waits for all the settings that it names.
ROAD: Final = 1  # on first entering a tile
DAWN: Final = 2
BASE: Final = 4
FRACTURE: Final = 8
URBAN: Final = 16
WILD: Final = 32
WOUNDED: Final = 64
PREFERENCES: Final = URBAN | WILD | WOUNDED  # waived when nothing else is left

# The argument of CHOOSE is the option, plus this times the index of the gear handed over.
OPTION_SLOTS: Final = 4
MOST_ROWS: Final = 200
