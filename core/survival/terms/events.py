"""What a move made happen. These are the kinds of `Event`, with its a and b."""

from typing import Final

ENTERED: Final = 1  # tile, whether it was face-down
CHECKED: Final = 2  # success, the card drawn or 0
CLEARED: Final = 3
FOUND: Final = 4  # item, where it went: IN_PACK, IN_STASH or ON_GROUND
SUPPLIED: Final = 5  # count, where the last of them went
THREAT: Final = 6  # enemy, buff
HIT: Final = 7  # damage, and on a kill how many stood before it
COUNTERED: Final = 8  # as a bystander, by [Area]
SUFFERED: Final = 9  # intent; the first change that it made, as kind * 256 + number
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
SACKED: Final = 33  # the room that is wrecked or 0
WALLS_HELD: Final = 34
HARVEST: Final = 35  # count
PROGRESS: Final = 36  # successes so far, successes needed
BUILT: Final = 37  # upgrade
RESEARCHED: Final = 38  # augment
AUGMENTED: Final = 39  # augment
SCANNED: Final = 40
OPENED: Final = 41
ANCHOR: Final = 42
VICTORY: Final = 43
REPAIRED: Final = 44  # item
ASSISTED: Final = 45  # amount; the seat is the helper's
GAVE: Final = 46  # item, the seat that took it
MISSED: Final = 47  # whether the enemy struck back
FOILED: Final = 48  # intent, whether the enemy is now OPEN
EVADED: Final = 49  # the same
HELD: Final = 50  # by [Tracking]
CHANGED_FORM: Final = 51  # the Guardian's new form
HEARD: Final = 52  # another fight will follow
NOTED: Final = 53  # a change with no telling of its own: its kind, its number
GOT_PART: Final = 54  # how many are held now, and needed
DECOYED: Final = 55

CHOSE: Final = 60  # encounter, twice the option plus one if it failed
BEFELL: Final = 61  # a change that the choice made: its kind, its number
SALVAGED: Final = 64  # Scrap
TOOK: Final = 65  # an item that needs no introduction, and where it went

IN_PACK: Final = 0
IN_STASH: Final = 1
ON_GROUND: Final = 2
