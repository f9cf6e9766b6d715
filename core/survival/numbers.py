"""The numbers by which the save and the screens name things. Saves hold them: never renumber."""

from typing import Final

# Domains, and the suits that stand for them.
COMBAT: Final = 0
FINESSE: Final = 1
RESILIENCE: Final = 2
KNOWLEDGE: Final = 3
DOMAINS: Final = 4

# Modes.
STANDARD: Final = 0
HARDCORE: Final = 1
NIGHTMARE: Final = 2

# Tiles.
MAP_WIDTH: Final = 5
CENTRE: Final = 12
FRACTURE: Final = 25  # its first tile, the corner that the gateway adjoins
FRACTURE_WIDTH: Final = 6
FRACTURE_HEIGHT: Final = 4
TILES: Final = 49

# The Base and its upgrades.
BASE: Final = 0
GARDEN: Final = 1
WORKSHOP: Final = 2
INFIRMARY: Final = 3
WALLS: Final = 4
LAB: Final = 5
CHEM_STATION: Final = 6
REPEATER: Final = 7

GATE_SHUT: Final = 0
GATE_OPEN: Final = 1
GATE_SPENT: Final = 2

# The rows of the content tables that the rules name.
SUPPLIES: Final = 1
SCHEMATIC: Final = 2
MUTAGEN: Final = 3
GUARDIAN: Final = 1

# An Elite's buff: its card's suit, plus one.
VICIOUS: Final = 1
SWIFT: Final = 2
JUGGERNAUT: Final = 3
SHIELDED: Final = 4

# The campaign's tallies.
EXPLORED: Final = 0
KILLS: Final = 1
DEATHS: Final = 2
SHIFTS: Final = 3
DRAWS: Final = 4
DIVES: Final = 5
FRACTURES: Final = 6

# What dealt a Wound. An enemy is CAUSE_ENEMY plus its id.
CAUSE_PLACE: Final = 0
CAUSE_HUNGER: Final = 1
CAUSE_STORM: Final = 2
CAUSE_COLLAPSE: Final = 3
CAUSE_FEEDBACK: Final = 4
CAUSE_ENEMY: Final = 16

# The parts of a check's TN, then of its total.
PART_BASE: Final = 0
PART_PACK: Final = 1
PART_PARTY: Final = 2
PART_ZONE: Final = 3
PART_RING: Final = 4
PART_NIGHTMARE: Final = 5
PART_DOMAIN: Final = 6  # with the domain
PART_SCARS: Final = 7
PART_TAG: Final = 8  # with the tag's bit number
PART_ITEM: Final = 9  # with the item
PART_PERKS: Final = 10
PART_ASSIST: Final = 11  # with the helper's seat
TN_PARTS: Final = 6

# What failing a check costs.
STAKE_NONE: Final = 0
STAKE_AP: Final = 1
STAKE_WOUND: Final = 2
STAKE_THREAT: Final = 3
STAKE_COUNTER: Final = 4
STAKE_AMMO: Final = 5
STAKE_SWEPT: Final = 6

# The steps toward the Fracture.
GOAL_SHELTER: Final = 0
GOAL_BASE: Final = 1
GOAL_UPGRADES: Final = 2
GOAL_REPEATER: Final = 3
GOAL_GATE: Final = 4
GOAL_ANCHOR: Final = 5
GOAL_GUARDIAN: Final = 6
GOAL_WON: Final = 7

# How far the night has got.
DUSK: Final = 0
RECALLED: Final = 1
SHIFTED: Final = 2
FED: Final = 3

# Room in the save.
GENERATOR_AT: Final = 48
RANKS: Final = 13
MOST_SEATS: Final = 4
HAND_SIZE: Final = 8
PACK_SIZE: Final = 12
GROUND_SIZE: Final = 24
MEMORIAL_SIZE: Final = 8
MOST_PERKS: Final = 15  # Knacks, and augments: each is a bit of a word, counting from 1
BYTE_LIMIT: Final = 255
WORD_LIMIT: Final = 65535
