"""A lesson is a dive on a set row. The guide asks for its first moves, and the rest are free."""

from __future__ import annotations

from typing import Final

from core import assets
from core.dive import deal, layout, table
from core.dive.names import WON

TUTORIAL: Final = 1

_FIRST_OPEN: Final = 4


def opening(number: int) -> bytearray:
    state = bytearray(layout.STATE_SIZE)
    deal.from_row(state, number, assets.text("lesson.row", number))
    deal.declare(state, assets.blob("lesson.loadout", number)[0])
    state[layout.MODE] = layout.IS_LESSON
    return state


def guided_moves(number: int) -> int:
    return len(assets.blob("lesson.moves", number)) // 2


def wanted(state: bytearray) -> int:
    """Return the move that the guide asks for now, or 0 once the player is left alone."""
    at = 2 * table.beats_played(state)
    return int.from_bytes(assets.blob("lesson.moves", table.dive(state))[at : at + 2], "big")


def is_passed(state: bytearray) -> bool:
    spare = assets.blob("lesson.spare", table.dive(state))[0]
    return table.result(state) <= WON and len(table.living(state)) <= spare


def shows_faces(number: int) -> bool:
    """The first lessons teach how to find a face. The rest start from knowing them all."""
    return number >= _FIRST_OPEN
