"""Tags and statuses, as bits of a mask. The 30 tags fill a board's small integer."""

from typing import Final

# Domain triggers.
MELEE: Final = 1 << 0
RANGED: Final = 1 << 1
FORCE: Final = 1 << 2
STEALTH: Final = 1 << 3
MOBILITY: Final = 1 << 4
MECHANIC: Final = 1 << 5
ENDURE: Final = 1 << 6
SCIENCE: Final = 1 << 7
MEDICAL: Final = 1 << 8
SOCIAL: Final = 1 << 9
PERCEIVE: Final = 1 << 10

# Synergy triggers.
BIO: Final = 1 << 11
BOT: Final = 1 << 12
ELDRITCH: Final = 1 << 13
TIME: Final = 1 << 14
CHEM: Final = 1 << 15
RAD: Final = 1 << 16
DARK: Final = 1 << 17
URBAN: Final = 1 << 18
WILD: Final = 1 << 19
# Keywords.
TOOL: Final = 1 << 20
ARMOR: Final = 1 << 21
CONSUMABLE: Final = 1 << 22
PROVISION: Final = 1 << 23
LOUD: Final = 1 << 24
SHELTER: Final = 1 << 25
# Enemy behaviour.
AGGRESSIVE: Final = 1 << 26
TRACKING: Final = 1 << 27
PACK_TACTIC: Final = 1 << 28
AREA: Final = 1 << 29

TRIGGERS: Final = BIO - 1
SYNERGIES: Final = TOOL - BIO
WEAPONS: Final = MELEE | RANGED
COMBAT_TRIGGERS: Final = WEAPONS | FORCE
FINESSE_TRIGGERS: Final = STEALTH | MOBILITY | MECHANIC

# Statuses.
EXHAUSTED: Final = 1 << 0
STARVING: Final = 1 << 1
INFECTED: Final = 1 << 2
SICK: Final = 1 << 3
