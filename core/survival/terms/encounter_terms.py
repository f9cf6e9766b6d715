"""What an encounter's options do, and when an encounter may happen."""

from typing import Final

# An effect is one of these and a number. First come those whose number is an amount.
FOOD: Final = 0
SCRAP: Final = 1
AP: Final = 2
GRIT: Final = 3
FOCUS: Final = 4
HEAL: Final = 5
LOOT: Final = 6
LOSE_FOOD: Final = 7
LOSE_SCRAP: Final = 8
LOSE_AP: Final = 9
LOSE_GRIT: Final = 10
WOUND: Final = 11
GEAR: Final = 12  # a piece of the player's choosing is handed over
CURE: Final = 13
MEND: Final = 14
MAP: Final = 15
CLEAR: Final = 16
# For these it names a row, a status, or a Domain plus one.
ITEM: Final = 17
AUGMENT: Final = 18
KNACK: Final = 19
DOMAIN: Final = 20
STATUS: Final = 21
SCAR: Final = 22
FIGHT: Final = 23
LATER: Final = 24  # that encounter follows, after the next Shift
# Beside an ITEM or an AUGMENT, these may open an option.
TAG: Final = 25  # its bit number
BACKGROUND: Final = 26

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
