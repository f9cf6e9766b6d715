"""The open lesson, kept after the saved dive in its section, so that neither replaces the other.

There is no room for a second table, so it holds the moves: each as its place among the legal ones.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.dive import layout, lessons, moves, progress, rules, table

if TYPE_CHECKING:
    from collections.abc import Iterator

_LESSON: Final = layout.BOOKMARK
_IS_LATEST: Final = _LESSON + 1  # it was played since the saved dive was
_MOVES: Final = _LESSON + 2


def lesson(saved: bytearray) -> int:
    """Return the number of the open lesson, or 0."""
    return saved[_LESSON] if saved[_LESSON] <= progress.last_dive() else 0


def is_next(saved: bytearray) -> bool:
    """Tell whether Continue means the lesson, and not the saved dive."""
    return bool((saved[_IS_LATEST] or not table.dive(saved)) and lesson(saved))


def take_up(saved: bytearray, number: int) -> None:
    """Go on with a lesson if it is the open one, or else begin it."""
    if lesson(saved) != number:
        close(saved)
    saved[_LESSON] = number
    saved[_IS_LATEST] = True


def put_aside(saved: bytearray) -> None:
    saved[_IS_LATEST] = False


def close(saved: bytearray) -> None:
    _erase_from(saved, _LESSON)


def note(saved: bytearray, state: bytearray, move: int) -> None:
    """Keep a move that is about to be played on the lesson's table."""
    saved[_MOVES + table.beats_played(state)] = moves.legal(state).index(move) + 1


def rewind(saved: bytearray) -> None:
    """Take back all that the player did alone."""
    _erase_from(saved, _MOVES + lessons.guided_moves(lesson(saved)))


def catch_up(saved: bytearray, state: bytearray) -> Iterator[bool]:
    """Play the kept moves on the lesson's opening, one at a step, as far as they still fit it."""
    while not lessons.is_passed(state):
        legal = moves.legal(state)
        place = saved[_MOVES + table.beats_played(state)]
        if not 0 < place <= len(legal) or lessons.wanted(state) not in (0, legal[place - 1]):
            break
        rules.play(state, legal[place - 1])
        yield True
    _erase_from(saved, _MOVES + table.beats_played(state))
    yield False


def _erase_from(saved: bytearray, at: int) -> None:
    saved[at : layout.STATE_SIZE] = bytes(layout.STATE_SIZE - at)
