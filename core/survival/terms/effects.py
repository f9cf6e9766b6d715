"""The small rules that Traits, Knacks, augments, rooms, starts and weekly events are made of.

A table row names them in lower case. Amounts from all of a survivor's sources add up.
"""

from typing import Final

# Added to a check.
COMBAT_CHECKS: Final = 0  # these four are in the order of the domains
FINESSE_CHECKS: Final = 1
RESILIENCE_CHECKS: Final = 2
KNOWLEDGE_CHECKS: Final = 3
PROJECT_CHECKS: Final = 4
CHANCE_DRAW: Final = 5
TOOL_BONUS: Final = 6
NO_TOOLS: Final = 7
# Added to the sheet.
FOCUS_CARDS: Final = 8
FOCUS_LIMIT: Final = 9  # cards in one check
DAILY_AP: Final = 10
MAX_GRIT: Final = 11
SLOTS: Final = 12
# Added to a price, a haul or a hit.
EXPLORE_AP: Final = 13
FORAGE_AP: Final = 14
HEAL_AP: Final = 15
CONCEDE_AP: Final = 16
FORAGE_SUPPLIES: Final = 17
MEAL: Final = 18
MELEE_DAMAGE: Final = 19
RANGED_DAMAGE: Final = 20
# Rules, and their amounts.
BUILT_IN_GUN: Final = 21
GRIT_FOR_KILL: Final = 22
SUPPLIES_FOR_FLESH: Final = 23  # Food from a face card's Bio enemy
ATTRITION_SHIELD: Final = 24  # Grit that a drain spares
PLATING: Final = 25  # Wounds negated each day
UNTRACKED: Final = 26
SILENT: Final = 27
NO_SCARS: Final = 28
IMMUNE: Final = 29  # to Infected and Sick
REGROWTH: Final = 30  # Wounds healed by a fed Rest
SCAN_ANYWHERE: Final = 31
STORM_PROOF: Final = 32
ENEMY_RESOLVE: Final = 33
EARLY_NIGHT: Final = 34  # Focus cards for a Rest with AP to spare
CARDS_KEPT: Final = 35
WOUND_BONUS: Final = 36  # on every check, for each Wound
GLEANING: Final = 37  # a forage takes both Food and Scrap, and deals a card
SIDESTEP: Final = 38  # any blow that misses leaves the enemy OPEN
FREE_TOOLS: Final = 39
SPADE_DAMAGE: Final = 40
HEART_HEALS: Final = 41
DRAW_PAYS: Final = 42  # Focus cards for a draw that passes
COLOURS: Final = 43  # a Focus card matches both suits of its colour
LEAST_CARD: Final = 44  # that any Focus card adds
CARDS_FOR_KILL: Final = 45
AMBUSH: Final = 46  # fights begin OPEN
RIPOSTE: Final = 47  # Resolve that an answer takes
SNARE_DAMAGE: Final = 48
ROOMS: Final = 49
COUNT: Final = 50

# These happen once, when a weekly event is drawn.
BLIGHT: Final = 50  # percent of the harvest
SICKEN: Final = 51
RUST: Final = 52  # uses lost
GIFTS: Final = 53  # items
CLEAR_SKY: Final = 54
