"""What a move made happen, for a screen to tell. An event is (kind, seat, a, b)."""

from typing import Final

ENTERED: Final = 1  # tile, whether it was face-down
CHECKED: Final = 2  # success, the card drawn or 0
CLEARED: Final = 3
FOUND: Final = 4  # item, where it went: IN_PACK, IN_STASH or ON_GROUND
SUPPLIED: Final = 5  # count, where the last of them went
THREAT: Final = 6  # enemy, buff
HIT: Final = 7  # damage, and on a kill how many stood before it
COUNTERED: Final = 8  # whether as a bystander, by [Area]
ATTRITION: Final = 9  # Grit drained, Wounds dealt
PULLED: Final = 10
MOVED: Final = 11  # whether now Engaged
WON: Final = 12  # enemy
CONCEDED: Final = 13
COLLAPSED: Final = 14
WOUNDED: Final = 15  # count, cause
BLOCKED: Final = 16  # item, or 0 for plating
SCARRED: Final = 17  # domain
AFFLICTED: Final = 18  # status
CURED: Final = 19  # status
HEALED: Final = 20
BROKE: Final = 21  # item, whether it is gone
DROPPED: Final = 22  # item
USED: Final = 23  # item
DIED: Final = 24  # cause
ARRIVED: Final = 25
ATE: Final = 26  # count
STARVED: Final = 27  # Grit drained
MORNING: Final = 28
STORM: Final = 29  # whether under shelter
SWEPT: Final = 30
SHIFTED: Final = 31
WEEKLY: Final = 32  # weekly event
RAIDED: Final = 33  # Supplies lost, items lost
WALLS_HELD: Final = 34
HARVEST: Final = 35  # count
PROGRESS: Final = 36  # successes so far, successes needed
BUILT: Final = 37  # upgrade
RESEARCHED: Final = 38  # augment
AUGMENTED: Final = 39  # augment
SCANNED: Final = 40  # tiles turned up
OPENED: Final = 41
ANCHOR: Final = 42
VICTORY: Final = 43
REPAIRED: Final = 44  # item
ASSISTED: Final = 45  # amount; the seat is the helper's
GAVE: Final = 46  # item, the seat that took it
CHOSE: Final = 60  # encounter, twice the option plus one if it failed
BEFELL: Final = 61  # which of that outcome's effects, how far it took hold

IN_PACK: Final = 0
IN_STASH: Final = 1
ON_GROUND: Final = 2
