"""What a player enters: a move and its parts, or KILL or SWEEP, which stand for many."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.dive import layout, moves, names, rules, table
from core.dive.names import (
    BREACH,
    CONDENSE,
    HIBERNATE,
    KILL,
    MOVE,
    PLAYING,
    RECYCLE,
    SCAN,
    STALL,
    SWEEP,
)

if TYPE_CHECKING:
    from core.dive.beat import Event

# The steps that a sweep leaves out of what it shows, since every standard kill has them.
_ROUTINE: Final = (names.PLAYED, names.COVERED, names.RED, names.RETURNED)


def takes_slot(verb: int) -> bool:
    return verb < RECYCLE or verb >= KILL


def takes_script(verb: int) -> bool:
    return CONDENSE <= verb < KILL and verb != STALL


def standard_kill(slot: int) -> list[int]:
    """Return the three moves that kill one card in one cycle."""
    return [moves.make(BREACH, slot), moves.make(HIBERNATE, slot), moves.make(RECYCLE, 0, SCAN)]


def can_kill(state: bytearray) -> bool:
    """Tell whether the standard kill is legal on any card that BREACH is. It reads no secret."""
    return table.beat(state) == 1 and all(state[layout.HAND : layout.HAND + MOVE])


def kills(legal: list[int]) -> list[int]:
    """Return a KILL for each card that it is legal on, when `can_kill`."""
    return [moves.make(KILL, moves.slot(move)) for move in legal if moves.verb(move) == BREACH]


def sweeps(state: bytearray) -> list[int]:
    """Return a SWEEP from each end, when `can_kill`, if there are two and no cast is waiting."""
    living = table.living(state)
    if len(living) < 2 or state[layout.HAND + names.HELD * names.SCRIPTS + BREACH]:
        return []
    return [moves.make(SWEEP, living[0]), moves.make(SWEEP, living[-1])]


def play(state: bytearray, choice: int) -> list[Event]:
    """Play a move, or as many of a KILL's or a SWEEP's as the dive lasts."""
    verb, slot = moves.verb(choice), moves.slot(choice)
    if verb == SWEEP:
        return _sweep(state, 0 if slot == table.living(state)[0] else -1)
    events: list[Event] = []
    for move in standard_kill(slot) if verb == KILL else [choice]:
        if table.result(state) == PLAYING:
            events += rules.play(state, move)
    return events


def _sweep(state: bytearray, end: int) -> list[Event]:
    """Kill whichever card lies at that end, again and again. It stops if one comes back."""
    events: list[Event] = []
    cards = names.MAX_SLOTS + 1
    while table.result(state) == PLAYING and len(living := table.living(state)) < cards:
        cards = len(living)
        told = play(state, moves.make(KILL, living[end]))
        events += [event for event in told if event.what not in _ROUTINE]
    return events
