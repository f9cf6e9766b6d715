"""The numbers of the save format, which docs/saves.md describes.

A save is a log: a header, then records. The first record turns all zeros into a whole state,
and each later one is a move. A record is a length code, changes, and the CRC-32 of all before it.
"""

from typing import Final

MAGIC: Final = b"3rdB"
VERSION: Final = 1
VERSION_AT: Final = 4
SECTION_COUNT_AT: Final = 5
SECTION_SIZES_AT: Final = 6

ERASED: Final = 0xFF  # as a length code, it ends the log

# A length code below LONG is the length itself. From there on it counts steps.
LONG: Final = 128
LONG_STEP: Final = 32
CHECK_SIZE: Final = 4
RECORD_OVERHEAD: Final = 1 + CHECK_SIZE

# Any bytes followed by their own CRC-32 have this CRC-32. So one pass checks a whole log, and yet
# each later record can be sealed or checked alone, by starting from this value.
INTACT: Final = 0x2144DF1C

# A change starts with one byte: how far to skip, above how many new bytes follow.
# With no new bytes it is a leap, whose skip counts in larger units.
COUNT_BITS: Final = 3
MAX_COUNT: Final = 7
MAX_SKIP: Final = 31
LEAP_BITS: Final = 5
