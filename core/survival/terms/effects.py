"""The small rules that Traits, Knacks, bionics, mutations and weekly events are made of.

A table row names them in lower case. Amounts from all of a survivor's sources add up.
"""

from typing import Final

COMBAT_CHECKS: Final = 0  # these four are in the order of the domains
FINESSE_CHECKS: Final = 1
RESILIENCE_CHECKS: Final = 2
KNOWLEDGE_CHECKS: Final = 3
PROJECT_CHECKS: Final = 4
CHANCE_DRAW: Final = 5
TOOL_BONUS: Final = 6
NO_TOOLS: Final = 7
FOCUS_CARDS: Final = 8
FOCUS_LIMIT: Final = 9
DAILY_AP: Final = 10
MAX_GRIT: Final = 11
SLOTS: Final = 12
EXPLORE_AP: Final = 13
FORAGE_AP: Final = 14
HEAL_AP: Final = 15
CONCEDE_AP: Final = 16
FORAGE_SUPPLIES: Final = 17
MEAL: Final = 18
MELEE_DAMAGE: Final = 19
RANGED_DAMAGE: Final = 20
BUILT_IN_GUN: Final = 21
GRIT_FOR_KILL: Final = 22
SUPPLIES_FOR_FLESH: Final = 23
ATTRITION_SHIELD: Final = 24
PLATING: Final = 25  # Wounds negated each day
UNTRACKED: Final = 26
SILENT: Final = 27
NO_SCARS: Final = 28
IMMUNE: Final = 29  # to Infected and Sick
REGROWTH: Final = 30  # Wounds healed by a fed Rest
SCAN_ANYWHERE: Final = 31
STORM_PROOF: Final = 32
ENEMY_RESOLVE: Final = 33
COUNT: Final = 34

# These happen once, when a weekly event is drawn.
RAID_SUPPLIES: Final = 34  # percent of the stash's food
RAID_ITEMS: Final = 35
BLIGHT: Final = 36  # percent of the harvest
SICKEN: Final = 37
RUST: Final = 38
GIFTS: Final = 39
CLEAR_SKY: Final = 40
