"""Every quantity in the rules that is not in a content table."""

from typing import Final

# ---- Fixed by the tabletop game. These are never tuned.

MAX_DOMAIN: Final = 5
BASE_AP: Final = 24
AP_PER_FINESSE: Final = 2
BASE_GRIT: Final = 5
BASE_SLOTS: Final = 5
BASE_FOCUS: Final = 2
STACK: Final = 5
MEAL: Final = 3
SYNERGY: Final = 2
ASSIST_AP: Final = 1
WEEK: Final = 7
STORM_TN: Final = 18
TRACKING_TN: Final = 12
RING_TN: Final = 2
JUGGERNAUT_RESOLVE: Final = 3
SHIELDED_AP: Final = 2
BASE_TN: Final = 12
BASE_SUCCESSES: Final = 5
RESEARCH_AP: Final = 12
RESEARCH_TN: Final = 14
BIONIC_TN: Final = 13
BIONIC_SUCCESSES: Final = 4
BIONIC_SUPPLIES: Final = 5
MUTAGEN_TN: Final = 14
MUTAGEN_SUCCESSES: Final = 5
MUTAGEN_SUPPLIES: Final = 6
GATE_AP: Final = 12
FRACTURE_STEP_AP: Final = 2
FRACTURE_TN: Final = 4
RICH_SOIL_SUPPLIES: Final = 3
SCAN_AP: Final = 2
CACHE_ITEMS: Final = 3

# ---- Ours. After changing one, run `thirdbeat bots`.

MOVE_AP: Final = 1
EXPLORE_AP: Final = 4
APPROACH_AP: Final = 2
FORAGE_AP: Final = 6
HEAL_AP: Final = 10
CURE_AP: Final = 4
PROJECT_AP: Final = 6
FURNISH_AP: Final = 6
DECOY_AP: Final = 2
REPAIR_AP: Final = 4
USE_AP: Final = 1
ATTACK_AP: Final = 1
REPOSITION_AP: Final = 1
CONCEDE_AP: Final = 3
JACK_IN_AP: Final = 4

HEAL_SUPPLIES: Final = 1
REPAIR_SCRAP: Final = 1
HUNGER_DRAIN: Final = 2
MILD_FASTS: Final = 2  # a week. With more, fasting every other night would live off the Garden
SWEPT_WOUNDS: Final = 2
KNACKS_OFFERED: Final = 3
NIGHTMARE_LIMIT: Final = 99  # by then only an Ace succeeds, and the number still fits a screen
ENCOUNTER_DAYS: Final = 2  # from one to the next
ENCOUNTER_AP: Final = 6  # with less, nothing is met on the road

STASH_SIZE: Final = 20
MOST_SUCCESSES: Final = 5  # that any project takes
GROUNDWORK: Final = 2  # what each success adds to the rest of a project's checks
STORY_DAY: Final = 4

PARTS: Final = 4  # of the Repeater
PRIZE_STEPS: Final = 3  # from the centre
MOST_ROOMS: Final = 3
MOST_AUGMENTS: Final = 3
BED_REST_WOUNDS: Final = 2
DECOY_SCRAP: Final = 3
ELITE_HUNTER_WEEK: Final = 3

# What a Focus card earns in a check of its own suit. A diamond earns a card.
SPADE_DAMAGE: Final = 1
CLUB_AP: Final = 2
HEART_GRIT: Final = 3
EARLY_NIGHT_AP: Final = 4
MOST_FROM_WOUNDS: Final = 3  # on a check, with the Knack for it

WEEKS_PER_DIVE: Final = 2
DIVE_SCRAP: Final = 3  # times the dive's number
DIVE_LEFT_GRIT: Final = 4
