"""What the review found in a finished dive. It is kept with the dive, and so outlasts a restart."""

from __future__ import annotations

from typing import Final

from core.dive import layout

# The verdicts.
CLEAN: Final = 0
GAMBLE: Final = 1  # a move doomed some of the rows that were still possible
MISTAKE: Final = 2  # it doomed them all
TOO_SLOW: Final = 3  # it left too few beats for the cards that remained
DAMAGED: Final = 4  # the logged moves do not lead to the table


def record(
    state: bytearray, verdict: int, index: int, doomed: int, possible: int, fatal: int = 0
) -> None:
    state[layout.MODE] |= layout.IS_REVIEWED
    state[layout.VERDICT] = verdict
    state[layout.FAULTY_MOVE] = index if verdict else 0
    state[layout.FATAL_MOVE] = fatal
    layout.put_word(state, layout.DOOMED, doomed)
    layout.put_word(state, layout.POSSIBLE, possible)


def is_made(state: bytearray) -> bool:
    return bool(state[layout.MODE] & layout.IS_REVIEWED)


def is_clean(state: bytearray) -> bool:
    return is_made(state) and verdict(state) == CLEAN


def has_gambled(state: bytearray) -> bool:
    return verdict(state) in (GAMBLE, MISTAKE)


def verdict(state: bytearray) -> int:
    return state[layout.VERDICT]


def faulty_move(state: bytearray) -> int:
    """Return the move that the verdict is about, counting from 0."""
    return state[layout.FAULTY_MOVE]


def fatal_move(state: bytearray) -> int:
    """Return the move after which there was no escape, counting from 0. With none, -1."""
    return state[layout.FATAL_MOVE] - 1


def odds(state: bytearray) -> tuple[int, int]:
    """Return in how many rows that move was fatal, and how many were possible."""
    return layout.word(state, layout.DOOMED), layout.word(state, layout.POSSIBLE)
