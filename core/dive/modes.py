"""What a dive is played as, which decides what it counts for and where it leads."""

from __future__ import annotations

from typing import Final

from core.dive import layout, table

AS_DIVE: Final = 0
AS_ENDLESS: Final = 1
AS_LESSON: Final = 2
AS_TERMINAL: Final = 3
AS_DESCENT: Final = 4


def played_as(state: bytearray) -> int:
    mode = state[layout.MODE]
    if mode & layout.IS_TERMINAL:
        return AS_TERMINAL
    if mode & layout.IS_LESSON:
        return AS_LESSON
    if table.is_descent(state):
        return AS_DESCENT
    return AS_ENDLESS if mode & layout.IS_ENDLESS else AS_DIVE


def is_endless(state: bytearray) -> bool:
    return played_as(state) == AS_ENDLESS


def assign(state: bytearray, is_terminal: bool) -> None:
    """Say whether a saved dive is a survival terminal's, or the player's own."""
    state[layout.MODE] &= ~(layout.IS_TERMINAL | layout.IS_LESSON)
    state[layout.MODE] |= layout.IS_TERMINAL * is_terminal
