"""What a player should be told before a legal move. The worst comes first."""

from typing import Final

KILL: Final = 0
STORM: Final = 1
STARVE: Final = 2
COLLAPSE: Final = 3
AMBUSH: Final = 4  # a fight would find someone with too few AP to flee
STRANDED: Final = 5  # Shelter is in reach before the Shift, and would no longer be
SACKED: Final = 6  # the hunter would have the Base to itself
HUNTED: Final = 7  # it would find the party at dawn
LATE_GATE: Final = 8  # it would shut tonight
SECOND_BASE: Final = 9  # the work on the first would be lost
LAST_FOOD: Final = 10  # its price leaves too little for tonight
