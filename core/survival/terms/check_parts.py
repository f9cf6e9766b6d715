"""What a check is made of."""

from typing import Final

# The parts of a check's TN, then of its total.
PART_BASE: Final = 0
PART_PACK: Final = 1
PART_PARTY: Final = 2
PART_ZONE: Final = 3
PART_RING: Final = 4
PART_NIGHTMARE: Final = 5
PART_DOMAIN: Final = 6  # with the domain
PART_SCARS: Final = 7
PART_TAG: Final = 8  # with the tag's bit number
PART_ITEM: Final = 9  # with the item
PART_PERKS: Final = 10
PART_ASSIST: Final = 11  # with the helper's seat
PART_GROUNDWORK: Final = 12

TN_PARTS: Final = 6
