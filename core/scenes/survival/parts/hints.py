"""The hints, each shown once in a campaign. Their words are in content/survival/help.toml."""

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
