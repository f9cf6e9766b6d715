"""Plays a move: the one way in which a dive changes once it is dealt."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.dive import layout, moves, table
from core.dive.beat import Beat
from core.dive.later import LaterBeat
from core.dive.names import KILL, PLAYING

if TYPE_CHECKING:
    from core.dive.beat import Event, Oracle

LAST_EARLY_DIVE: Final = 3


def play(state: bytearray, move: int) -> list[Event]:
    """Play and log one of `moves.legal(state)`. Return what the player sees happen, in order."""
    layout.put_word(state, layout.LOG + 2 * table.beats_played(state), move)
    return next_beat(state, dealt_card_is).play(move)


def play_choice(state: bytearray, choice: int) -> list[Event]:
    """Play a move, or as many of the three in one of `moves.quick_kills` as the dive lasts."""
    events: list[Event] = []
    for move in moves.standard_kill(moves.slot(choice)) if moves.verb(choice) == KILL else [choice]:
        if table.result(state) == PLAYING:
            events += play(state, move)
    return events


def next_beat(state: bytearray, holds: Oracle) -> Beat:
    """Return a beat that needs only the table, and asks `holds` about its hidden cards."""
    if table.dive(state) <= LAST_EARLY_DIVE:
        return Beat(state, holds)
    return LaterBeat(state, holds)


def dealt_card_is(state: bytearray, slot: int, kind: int) -> bool:
    return table.killed_kind(state, slot) == kind
