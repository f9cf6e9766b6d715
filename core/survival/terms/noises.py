"""What noise has to do with the fight in hand."""

from typing import Final

QUIET: Final = 0
HEARD: Final = 1  # another fight follows this one
ANSWERED: Final = 2  # noise began this one, so it calls no other
