"""An Elite's buff: its card's suit, plus one."""

from typing import Final

VICIOUS: Final = 1
SWIFT: Final = 2
JUGGERNAUT: Final = 3
SHIELDED: Final = 4
