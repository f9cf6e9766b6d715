"""A move is a small integer, never zero: a verb, with a slot and a script where it needs them."""

from __future__ import annotations

from core.dive import ladders, layout, table
from core.dive.names import (
    BREACH,
    CONDENSE,
    DEEP_SCAN,
    HIBERNATE,
    LADDERS,
    MOVE,
    PERMANENT,
    PLAYING,
    RECYCLE,
    SCAN,
    SCRIPTS,
    STALL,
    UPGRADE,
)


def make(verb: int, slot: int = 0, script: int = 0) -> int:
    """Build a move. MOVE names the left of its two slots."""
    return verb << 8 | script << 4 | slot + 1


def verb(move: int) -> int:
    return move >> 8


def slot(move: int) -> int:
    return (move & 15) - 1


def script(move: int) -> int:
    """Return the script that a move pays with, recycles or upgrades."""
    return move >> 4 & 15


def legal(state: bytearray) -> list[int]:
    """Return every legal move, fatal ones too, by verb, script and slot. It reads no secret."""
    if table.result(state) != PLAYING:
        return []
    ready = state[layout.HAND : layout.HAND + SCRIPTS]
    living = table.living(state)
    found: list[int] = []

    def offer(verb: int, slots: list[int], script: int = 0) -> None:
        first = make(verb, 0, script)
        found.extend([first + slot for slot in slots])

    if ready[SCAN]:
        reaches_all = table.has_power(state, DEEP_SCAN) or len(living) < 2
        offer(SCAN, living if reaches_all else [living[0], living[-1]])
    if ready[HIBERNATE]:
        offer(HIBERNATE, living)
    uncast = [slot for slot in living if ready[BREACH] and not table.cast_age(state, slot)]
    offer(BREACH, uncast)
    if ready[MOVE]:
        offer(MOVE, [slot for slot in living if slot + 1 in living])
    for paid in range(CONDENSE, PERMANENT + 1):
        if uncast and table.has_power(state, paid):
            for script in range(SCRIPTS):
                # One BREACH is the cast itself, so only a second can pay.
                if ready[script] > (script == BREACH):
                    offer(paid, uncast, script)
    found.extend([make(RECYCLE, 0, script) for script in range(SCRIPTS) if ready[script]])
    if not any(ready):
        found.append(make(STALL))
    if table.has_power(state, LADDERS):
        found.extend([make(UPGRADE, 0, script) for script in ladders.on_sale(state)])
    return found
