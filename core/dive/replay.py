"""Gives back the start of a dive and its moves, to be played again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.dive import deal, layout, moves, table

if TYPE_CHECKING:
    from collections.abc import Iterator


def opening(state: bytearray) -> bytearray:
    """Return a copy of a dive as it was before its first move."""
    start = bytearray(layout.STATE_SIZE)
    start[: layout.LOG] = state[: layout.LOG]
    deal.declare(start, deal.loadout(state))
    return start


def move_at(state: bytearray, index: int) -> int:
    """Return a logged move, counting from 0."""
    return layout.word(state, layout.LOG + 2 * index)


def logged(state: bytearray, again: bytearray) -> Iterator[int]:
    """Yield each move of a dive, to be played on `again`. It stops at one that is not legal."""
    for index in range(min(table.beats_played(state), layout.MAX_MOVES)):
        move = move_at(state, index)
        if move not in moves.legal(again):
            return
        yield move


def has_led_to(again: bytearray, state: bytearray) -> bool:
    """Tell whether playing the log again gave the dive's own table."""
    found = again[: layout.ROW]
    # A release may tell a death differently, or find a better par, in the very same game.
    for at in (layout.PAR, layout.CAUSE, layout.CULPRIT_SLOT):
        found[at] = state[at]
    return found == state[: layout.ROW]
