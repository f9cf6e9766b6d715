"""Room in the save."""

from typing import Final

GENERATOR_AT: Final = 48
RANKS: Final = 13
MOST_SEATS: Final = 4
HAND_SIZE: Final = 8
PACK_SIZE: Final = 12
GROUND_SIZE: Final = 24
MEMORIAL_SIZE: Final = 8
MOST_PERKS: Final = 15  # Knacks, augments and upgrades: each is a bit of a word, counting from 1
FIRST_UPGRADES: Final = 8  # whose progress is saved apart from that of the rest
BYTE_LIMIT: Final = 255
WORD_LIMIT: Final = 65535
