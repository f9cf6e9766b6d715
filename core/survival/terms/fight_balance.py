"""The quantities of a fight that are ours. After changing one, run `thirdbeat bots`."""

from typing import Final

BEATS: Final = 3
OPENING: Final = 7  # off an attack's TN, while the enemy is OPEN
MELEE_DAMAGE: Final = 2
RANGED_DAMAGE: Final = 1
LARGEST_PACK: Final = 3
SPOILS_SCRAP: Final = 2
SNARE_DAMAGE: Final = 3  # to a hunter at a decoy or the Walls

FORMS: Final = 3
FORM_INTENTS: Final = 2
# The Resolve at which the Guardian takes its second form, and its third.
SECOND_FORM: Final = 7
THIRD_FORM: Final = 4
GLANCING_DAMAGE: Final = 1
MOST_AID: Final = 8
AID: Final = 2  # for a piece of gear, an augment or a room. A Knack gives 1
GUARDIAN_PARTY_TN: Final = 2  # for each survivor after the first
