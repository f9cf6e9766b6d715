"""The sounds that a scene can play. Their notes are in content/tables/sounds.toml."""

from typing import Final

BEAT_ONE: Final = 1
BEAT_TWO: Final = 2
RED: Final = 3
KILL: Final = 4
DEATH: Final = 5
VICTORY: Final = 6
CONFIRM: Final = 7
REFUSE: Final = 8
ALERT: Final = 9
SUCCESS: Final = 10
FAILURE: Final = 11
WOUND: Final = 12
FIND: Final = 13
NIGHT: Final = 14
SHIFT: Final = 15
THEME: Final = 16
HIT: Final = 17
MISS: Final = 18
