"""Gives back the start of a dive and its moves, to be played again."""

from __future__ import annotations

from core.dive import deal, layout


def opening(state: bytearray) -> bytearray:
    """Return a copy of a dive as it was before its first move."""
    start = bytearray(layout.STATE_SIZE)
    start[: layout.LOG] = state[: layout.LOG]
    deal.declare(start, deal.loadout(state))
    return start


def move_at(state: bytearray, index: int) -> int:
    """Return a logged move, counting from 0."""
    entry = layout.LOG + 2 * index
    return state[entry] << 8 | state[entry + 1]
