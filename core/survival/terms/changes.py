"""What a price can take, or an outcome bring. A change is one of these, a number and a seat."""

from typing import Final

# Encounters name those up to LATER. The number is an amount.
FOOD: Final = 0
SCRAP: Final = 1
AP: Final = 2
GRIT: Final = 3
FOCUS: Final = 4
HEAL: Final = 5
LOOT: Final = 6
LOSE_FOOD: Final = 7
LOSE_SCRAP: Final = 8
LOSE_AP: Final = 9
LOSE_GRIT: Final = 10
WOUND: Final = 11
GEAR: Final = 12  # a piece of the player's choosing is handed over
CURE: Final = 13
MEND: Final = 14
MAP: Final = 15
CLEAR: Final = 16
# The number is a row, a status, or a Domain plus one.
ITEM: Final = 17
AUGMENT: Final = 18
KNACK: Final = 19
DOMAIN: Final = 20
STATUS: Final = 21
SCAR: Final = 22
FIGHT: Final = 23
LATER: Final = 24  # that encounter follows, after the next Shift

# Amounts again.
LOSE_FOCUS: Final = 25
WEAR: Final = 26  # uses of gear
SURE_WOUND: Final = 27  # no armor stops it
SCAR_ON_TWO: Final = 28  # if the card drawn is a 2, and a Wound lands
THREAT: Final = 29  # a fight begins
COLLAPSE: Final = 30  # with its Wound
PROGRESS: Final = 31  # successes on a project
# Only in a fight.
BEATS: Final = 32
HIT: Final = 33  # Resolve
FELL: Final = 34  # the enemy in front
NEW_FORM: Final = 35
WIN: Final = 36
STEP: Final = 37  # into the other zone
PULL: Final = 38
ESCAPE: Final = 39
NOISE: Final = 40  # another fight will follow this one
FOE_MENDS: Final = 41
FOE_CALLS: Final = 42
