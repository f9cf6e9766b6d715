"""What a player can do. A move is an action and one argument, named here beside the action.

Actions come in groups of eight, and one module plays each group.
"""

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    Move = tuple[int, int]

GROUP_SIZE: Final = 8

ROAMING: Final = 0
GO: Final = 1  # tile
CROSS: Final = 2  # tile on the gateway's other side
APPROACH: Final = 3  # 0 or 1
FORAGE: Final = 4  # FOR_SUPPLIES, FOR_LOOT or FOR_SCRAP
REST: Final = 5

CARE: Final = 1
HEAL: Final = 8
CURE: Final = 9  # status

COMBAT: Final = 2
ATTACK: Final = 16  # pack slot, or UNARMED
REPOSITION: Final = 17
CONCEDE: Final = 18
FOIL: Final = 19  # stop what the enemy means to do on the third beat
WAIT: Final = 20  # let it fall

HANDLING: Final = 3
DISCARD: Final = 24  # pack slot
TAKE: Final = 25  # ground slot
STORE: Final = 26  # pack slot
FETCH: Final = 27  # stash slot
REPAIR: Final = 28  # pack slot

GADGETS: Final = 4
USE: Final = 32  # pack slot

PROJECTS: Final = 5
BUILD: Final = 40  # the Base
RESEARCH: Final = 41  # augment
CRAFT: Final = 42  # augment
BREW: Final = 43
WORK_ON: Final = 44  # make the project's open check, and each next one, for as long as it is sure

RIFT: Final = 6
SCAN: Final = 48
OPEN_GATE: Final = 49

TERMINAL: Final = 7
JACK_IN: Final = 56  # the highest dive that the player has opened
JACK_OUT: Final = 57  # DIVE_WON to DIVE_LEFT

PARTY: Final = 8
SWITCH: Final = 64  # seat
GIVE: Final = 65  # party.gift()
ASSIST: Final = 66  # party.pledge(), or 0 to withdraw

ANSWERS: Final = 9
RESOLVE: Final = 72  # Check.spend()
CANCEL: Final = 73
BLOCK: Final = 74  # pack slot
SUFFER: Final = 75
SHED: Final = 76  # pack slot
PICK_DOMAIN: Final = 77  # domain
PICK_KNACK: Final = 78  # knack
CONTINUE: Final = 79

# Checks that no move opens.
WEATHER: Final = 80  # caught outdoors by the Shift
CALLED: Final = 81  # named by the GM

ENCOUNTERS: Final = 11
CHOOSE: Final = 88  # option, and for a trade the gear: see encounter_terms

PURSUIT: Final = 12
KNOCK: Final = 96  # try the door that the week's Part is behind
DECOY: Final = 97

ROOMS: Final = 13
FURNISH: Final = 104  # upgrade

FOR_SUPPLIES: Final = 0
FOR_LOOT: Final = 1
FOR_SCRAP: Final = 2
UNARMED: Final = 255
# Added to the argument of ATTACK or FOIL: make the check now, and spend the most that helps.
AT_ONCE: Final = 256
ALL_OUT: Final = 512
PICKED: Final = 1024  # times a bit for each Focus card that is spent in any case
DIVE_WON: Final = 0
DIVE_LOST: Final = 1
DIVE_EXECUTED: Final = 2
DIVE_LEFT: Final = 3
