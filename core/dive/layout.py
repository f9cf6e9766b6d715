"""Where everything lies in a dive's 192 bytes. Scenes read them through `table`.

The *table* comes first: all that the rules read. The rest says how the dive was dealt and played.
Nothing in the table is secret but `ROW`. A card is known by its origin, the slot it was dealt to,
which travels with it; its kind is `ROW[origin]`.
"""

from __future__ import annotations

from typing import Final

DIVE: Final = 0
LOADOUT: Final = 1
TRACE: Final = 2
PAR: Final = 3
RESULT: Final = 4
CAUSE: Final = 5
FLIPPED_SLOT: Final = 6
CULPRIT_SLOT: Final = 7
BEATS_PLAYED: Final = 8
SCANNED_SLOT: Final = 9
SCANNED_FACE: Final = 10  # zero when no face shows

# The position, from here to ROW, is all that decides what can happen next.
POSITION: Final = 11
CYCLE: Final = 11
BEAT: Final = 12
WIDTH: Final = 13
POWERS: Final = 14  # a bit for each
RAM: Final = 15
HAS_BANKED: Final = 16  # RAM was gained this cycle, on a dive with ladders
RUNGS: Final = 17  # how many are bought, for each of three scripts
RULE: Final = 20
HAND: Final = 21  # a count for each place and script
CARDS: Final = 33  # a record for each slot

ROW: Final = 57
RAM_BROUGHT: Final = 63  # from a Descent's earlier rows: shown, but no part of the rules
TABLE_SIZE: Final = 64

MODE: Final = 64
CODE: Final = 65  # two bytes
EARNED: Final = 67  # the flags of `progress`, once it is counted
VERDICT: Final = 68  # this, the move and the two counts of rows are the review's `finding`
FAULTY_MOVE: Final = 69
FATAL_MOVE: Final = 70  # so is this
CYCLES_BROUGHT: Final = 71  # from a Descent's earlier rows, and added to the trace
LOG: Final = 72  # two bytes for each move
LONGEST_TRACE: Final = 12  # whose moves fit
DOOMED: Final = 144  # two bytes
POSSIBLE: Final = 146  # two bytes
BOOKMARK: Final = 148  # from here on is no part of the dive
STATE_SIZE: Final = 192

# A card's record.
MARKS: Final = 0
CAST_AGE: Final = 1
CAST_VERB: Final = 2
CAST_PAYMENT: Final = 3
CARD_SIZE: Final = 4

# The bits of MARKS.
ORIGIN: Final = 0x07
IS_ALIVE: Final = 0x08
IS_SIDEWAYS: Final = 0x10
IS_ALERTED: Final = 0x20
HAS_LEAPT: Final = 0x40  # so all can see that it is the worm

# The bits of MODE.
IS_FRESH: Final = 0x01  # dealt at random, so the player cannot have known the row
IS_ENDLESS: Final = 0x02
IS_COUNTED: Final = 0x04  # its result has gone into the player's progress
IS_REVIEWED: Final = 0x08
IS_TERMINAL: Final = 0x10
IS_LESSON: Final = 0x20


def word(state: bytes | bytearray, at: int) -> int:
    return state[at] << 8 | state[at + 1]


def put_word(state: bytearray, at: int, value: int) -> None:
    state[at] = value >> 8
    state[at + 1] = value & 0xFF
