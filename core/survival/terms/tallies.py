"""What a campaign counts for its record."""

from typing import Final

EXPLORED: Final = 0
KILLS: Final = 1
DEATHS: Final = 2
SHIFTS: Final = 3
DRAWS: Final = 4
DIVES: Final = 5
FRACTURES: Final = 6
