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
MOST_ENDINGS: Final = 7  # each is a bit of a byte, counting from 1
EDITION: Final = 1  # of the rules. `migration` brings an older campaign up to it
BYTE_LIMIT: Final = 255
WORD_LIMIT: Final = 65535
