"""What dealt a Wound. An enemy is CAUSE_ENEMY plus its id."""

from typing import Final

CAUSE_PLACE: Final = 0
CAUSE_HUNGER: Final = 1
CAUSE_STORM: Final = 2
CAUSE_COLLAPSE: Final = 3
CAUSE_FEEDBACK: Final = 4
CAUSE_ENCOUNTER: Final = 5

CAUSE_ENEMY: Final = 16
