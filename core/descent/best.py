"""The best runs of each depth, the highest score first, and the depths that wins have opened."""

from __future__ import annotations

from core.descent import depths, layout
from core.descent.layout import BEST, BEST_COUNT, BEST_SIZE, DEEP_BEST_COUNT
from core.dive.layout import put_word, word


def places(depth: int) -> int:
    return DEEP_BEST_COUNT if depth else BEST_COUNT


def enter(state: bytearray) -> int:
    """Give the run its place, after any of equal score. Return that place, from 1, or 0."""
    points, depth = word(state, layout.SCORE), state[layout.DEPTH]
    for place in range(places(depth)):
        if points > score(state, place, depth):
            at, end = _at(place, depth), _at(places(depth), depth)
            state[at + BEST_SIZE : end] = state[at : end - BEST_SIZE]
            put_word(state, at + layout.BEST_SCORE, points)
            put_word(state, at + layout.BEST_CODE, word(state, layout.CODE))
            state[at + layout.BEST_CLEARED] = state[layout.CLEARED]
            state[at + layout.BEST_KIT] = state[layout.KIT]
            return place + 1
    return 0


def score(state: bytearray, place: int, depth: int = 0) -> int:
    """Return the score in a place, counting from 0. An empty place has none."""
    return word(state, _at(place, depth) + layout.BEST_SCORE)


def code(state: bytearray, place: int, depth: int = 0) -> int:
    return word(state, _at(place, depth) + layout.BEST_CODE)


def cleared(state: bytearray, place: int, depth: int = 0) -> int:
    return min(state[_at(place, depth) + layout.BEST_CLEARED], depths.rows(depth))


def kit(state: bytearray, place: int, depth: int = 0) -> int:
    return state[_at(place, depth) + layout.BEST_KIT]


def deepest(state: bytearray) -> int:
    """Return the deepest depth that is open. A win among the best five counts, however old."""
    rows = depths.rows(0)
    has_won = any(cleared(state, place) == rows for place in range(BEST_COUNT))
    return min(max(state[layout.DEEPEST], int(has_won)), layout.DEPTHS - 1)


def _at(place: int, depth: int) -> int:
    above = BEST_COUNT + (depth - 1) * DEEP_BEST_COUNT if depth else 0
    return BEST + (above + place) * BEST_SIZE
