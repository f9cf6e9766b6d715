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
PART: Final = 17
PRIZE: Final = 18  # the Part that this week's map holds
# The number is a row, a status, or a Domain plus one.
ITEM: Final = 19
AUGMENT: Final = 20
KNACK: Final = 21
DOMAIN: Final = 22
STATUS: Final = 23
SCAR: Final = 24
FIGHT: Final = 25
ENDING: Final = 26
LATER: Final = 27  # that encounter follows, after the next Shift

# Amounts again.
LOSE_FOCUS: Final = 28
WEAR: Final = 29  # uses of gear
SURE_WOUND: Final = 30  # no armor stops it
SCAR_ON_TWO: Final = 31  # if the card drawn is a 2, and a Wound lands
THREAT: Final = 32  # a fight begins
COLLAPSE: Final = 33  # with its Wound
PROGRESS: Final = 34  # successes on a project
LOSE_PARTS: Final = 35
DECOY: Final = 36  # the nights that the hunter needs to reach it
SPARED: Final = 37  # the hunter cannot then reach the Base this week
HUNTED: Final = 38  # it finds the party at dawn
SACKED: Final = 39  # it has the Base to itself
# Only in a fight.
BEATS: Final = 40
HIT: Final = 41  # Resolve
FELL: Final = 42  # the enemy in front
NEW_FORM: Final = 43
WIN: Final = 44
STEP: Final = 45  # into the other zone
PULL: Final = 46
ESCAPE: Final = 47
NOISE: Final = 48  # another fight will follow this one
FOE_MENDS: Final = 49
FOE_CALLS: Final = 50
