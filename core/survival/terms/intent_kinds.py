"""What an enemy can do on the third beat, and whom it reaches. intents.toml names them."""

from typing import Final

WOUND: Final = 0
DRAIN: Final = 1  # Grit, for each one standing
AFFLICT: Final = 2
FORGET: Final = 3  # Focus cards
DELAY: Final = 4  # AP
STEAL: Final = 5  # Food
# These touch only the enemy.
MEND: Final = 6
CALL: Final = 7

# A reach is a survivor's `engaged`, or this.
FAR: Final = 0
CLOSE: Final = 1
ANYWHERE: Final = 2

# The reply that leaves the enemy OPEN.
ANSWER: Final = 1
HIT: Final = 2  # which also stops it
STEP: Final = 3  # out of its reach
TAKE: Final = 4  # let it land

NO_GUARD: Final = 16  # as packed, since a guard may be negative
