"""Gives back the start of a dive and its moves, to be played again."""

from __future__ import annotations

from core.dive import deal, layout, moves, table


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


def next_move(state: bytearray, again: bytearray) -> int:
    """Return the dive's next move to play on `again`, or 0 after the last or if it is not legal."""
    index = table.beats_played(again)
    move = move_at(state, index) if index < table.beats_played(state) else 0
    return move if move in moves.legal(again) else 0


def has_led_to(again: bytearray, state: bytearray) -> bool:
    """Tell whether playing the log again gave the dive's own table."""
    found = again[: layout.ROW]
    # A release may tell a death differently, or find a better par, in the very same game.
    for at in (layout.PAR, layout.CAUSE, layout.CULPRIT_SLOT):
        found[at] = state[at]
    return found == state[: layout.ROW]
