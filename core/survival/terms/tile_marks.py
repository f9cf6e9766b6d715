"""What is noted on a tile, as bits."""

from typing import Final

REVEALED: Final = 1
CLEARED: Final = 2
JACKED: Final = 4  # its terminal has been used
MET: Final = 8  # it has been entered, so its own Threat has been drawn
FORAGED: Final = 16  # shifted left by the seat

# What is noted on the enemy that waits there.
BUFF: Final = 7
OPENS_ENGAGED: Final = 8
GUARDS_LOOT: Final = 16
HUMS: Final = 32  # a face-down tile of the Fracture, where every Scan says that the Anchor may be
