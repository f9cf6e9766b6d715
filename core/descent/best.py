"""The five best runs, the highest score first."""

from __future__ import annotations

from core.descent import layout, path
from core.descent.layout import BEST, BEST_COUNT, BEST_SIZE
from core.dive.layout import put_word, word


def enter(state: bytearray) -> int:
    """Give the run its place, after any of equal score. Return that place, from 1, or 0."""
    points = word(state, layout.SCORE)
    for place in range(BEST_COUNT):
        if points > score(state, place):
            at, end = BEST + place * BEST_SIZE, BEST + BEST_COUNT * BEST_SIZE
            state[at + BEST_SIZE : end] = state[at : end - BEST_SIZE]
            put_word(state, at + layout.BEST_SCORE, points)
            put_word(state, at + layout.BEST_CODE, word(state, layout.CODE))
            state[at + layout.BEST_CLEARED] = state[layout.CLEARED]
            state[at + layout.BEST_KIT] = state[layout.KIT]
            return place + 1
    return 0


def score(state: bytearray, place: int) -> int:
    """Return the score in a place, counting from 0. An empty place has none."""
    return word(state, BEST + place * BEST_SIZE + layout.BEST_SCORE)


def code(state: bytearray, place: int) -> int:
    return word(state, BEST + place * BEST_SIZE + layout.BEST_CODE)


def cleared(state: bytearray, place: int) -> int:
    return min(state[BEST + place * BEST_SIZE + layout.BEST_CLEARED], path.ROWS)


def kit(state: bytearray, place: int) -> int:
    return state[BEST + place * BEST_SIZE + layout.BEST_KIT]
