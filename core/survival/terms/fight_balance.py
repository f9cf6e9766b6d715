"""The quantities of a fight that are ours. After changing one, run `thirdbeat bots`."""

from typing import Final

BEATS: Final = 3
OPENING: Final = 5  # off an attack's TN, after an intent is foiled
MELEE_DAMAGE: Final = 2
RANGED_DAMAGE: Final = 1
LARGEST_PACK: Final = 3
SPOILS_SCRAP: Final = 2

FORMS: Final = 3
FORM_INTENTS: Final = 2
# The Resolve at which the Guardian takes its second form, and its third.
SECOND_FORM: Final = 7
THIRD_FORM: Final = 4
MOST_AID: Final = 5
AUGMENT_AID: Final = 2
GUARDIAN_PARTY_TN: Final = 2  # for each survivor after the first
