"""How hard a campaign is."""

from typing import Final

STANDARD: Final = 0
HARDCORE: Final = 1
NIGHTMARE: Final = 2
