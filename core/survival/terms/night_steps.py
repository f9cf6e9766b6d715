"""How far the night has got."""

from typing import Final

DUSK: Final = 0
RECALLED: Final = 1
SHIFTED: Final = 2
FED: Final = 3
