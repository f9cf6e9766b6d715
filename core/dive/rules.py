"""Plays a move: the one way in which a dive changes once it is dealt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.dive import layout, table
from core.dive.beat import Beat
from core.dive.later import LaterBeat

if TYPE_CHECKING:
    from core.dive.beat import Event, Oracle

LAST_EARLY_DIVE: Final = 3


def play(state: bytearray, move: int) -> list[Event]:
    """Play and log one of `moves.legal(state)`. Return what the player sees happen, in order."""
    entry = layout.LOG + 2 * table.beats_played(state)
    state[entry] = move >> 8
    state[entry + 1] = move & 0xFF
    return next_beat(state, dealt_card_is).play(move)


def next_beat(state: bytearray, holds: Oracle) -> Beat:
    """Return a beat that needs only the table, and asks `holds` about its hidden cards."""
    if table.dive(state) <= LAST_EARLY_DIVE:
        return Beat(state, holds)
    return LaterBeat(state, holds)


def dealt_card_is(state: bytearray, slot: int, kind: int) -> bool:
    return table.killed_kind(state, slot) == kind
