"""The hints, each shown once. Their words are in content/survival/help.toml."""

from typing import Final

MAP: Final = 0
PLACE: Final = 1
CHECK: Final = 2
FORAGE: Final = 3
REST: Final = 4
FIGHT: Final = 5
WOUND: Final = 6
SHELTER: Final = 7
FRACTURE: Final = 8
ENCOUNTER: Final = 9
QUARRY: Final = 10
HUNTER: Final = 11
SUITS: Final = 12
HAND: Final = 13
TERMINAL: Final = 14
PREPARE: Final = 15
# In the order of the replies in `intent_kinds`.
GUARDED: Final = 16
SHAKY: Final = 17
CLUMSY: Final = 18
TIRING: Final = 19
GUARDIAN: Final = 20

ALL: Final = (2 << GUARDIAN) - 1
