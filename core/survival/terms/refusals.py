"""Why a move cannot be made. The sentences are in words.toml."""

from typing import Final

NOT_NOW: Final = 1
NO_AP: Final = 2
PARTY_TIRED: Final = 3
NOT_CLEARED: Final = 4
FORAGED: Final = 5
NO_SUPPLIES: Final = 6
FESTERING: Final = 7
NO_MEDICINE: Final = 8
NO_WEAPON: Final = 9
TOO_CLOSE: Final = 10
PACK_FULL: Final = 11
STASH_FULL: Final = 12
NO_USE: Final = 13
ONLY_IN_FIGHT: Final = 14
NOT_IN_FIGHT: Final = 15
BROKEN: Final = 16
NO_SCHEMATIC: Final = 17
NO_SPECIMEN: Final = 18
ALREADY_HELD: Final = 19
GATE_USED: Final = 20
NOTHING_HIDDEN: Final = 21
NO_ESCAPE: Final = 22
OVERSPENT: Final = 23
EITHER_OR: Final = 24
NO_SCRAP: Final = 25
NO_WAY: Final = 26
LOCKED: Final = 27  # an option needs what nobody has
NO_PARTS: Final = 28
BODY_FULL: Final = 29
TOO_MANY_CARDS: Final = 30
