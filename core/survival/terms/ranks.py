"""What an enemy is to the story."""

from typing import Final

COMMON: Final = 0
HUNTER: Final = 1
GUARDIAN: Final = 2
