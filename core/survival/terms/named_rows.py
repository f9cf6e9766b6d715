"""The rows of the content tables that the rules name."""

from typing import Final

SUPPLIES: Final = 1
SCHEMATIC: Final = 2
MUTAGEN: Final = 3
