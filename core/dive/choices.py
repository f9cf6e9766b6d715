"""What a player enters: a move and its parts, or KILL, which stands for three moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.dive import layout, moves, rules, table
from core.dive.names import BREACH, CONDENSE, HIBERNATE, KILL, MOVE, PLAYING, RECYCLE, SCAN, STALL

if TYPE_CHECKING:
    from core.dive.beat import Event


def takes_slot(verb: int) -> bool:
    return verb < RECYCLE or verb == KILL


def takes_script(verb: int) -> bool:
    return verb >= CONDENSE and verb not in (STALL, KILL)


def standard_kill(slot: int) -> list[int]:
    """Return the three moves that kill one card in one cycle."""
    return [moves.make(BREACH, slot), moves.make(HIBERNATE, slot), moves.make(RECYCLE, 0, SCAN)]


def can_kill(state: bytearray) -> bool:
    """Tell whether the standard kill is legal on any card that BREACH is. It reads no secret."""
    return table.beat(state) == 1 and all(state[layout.HAND : layout.HAND + MOVE])


def kills(legal: list[int]) -> list[int]:
    """Return a KILL for each card that it is legal on, when `can_kill`."""
    return [moves.make(KILL, moves.slot(move)) for move in legal if moves.verb(move) == BREACH]


def play(state: bytearray, choice: int) -> list[Event]:
    """Play a move, or as many of a KILL's three as the dive lasts."""
    events: list[Event] = []
    for move in standard_kill(moves.slot(choice)) if moves.verb(choice) == KILL else [choice]:
        if table.result(state) == PLAYING:
            events += rules.play(state, move)
    return events
