"""Where each encounter stands in this campaign: two bits a row, by its position in the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign

FRESH: Final = 0
SEEN: Final = 1
PROMISED: Final = 2  # by a choice made this week
STALE: Final = PROMISED  # of a row that nothing promises: it was met in an earlier campaign
DUE: Final = 3


def standing(game: Campaign, row: int) -> int:
    """Return FRESH, SEEN, PROMISED or DUE."""
    return game.encounter_marks[row >> 2] >> (row & 3) * 2 & 3


def note(game: Campaign, row: int, new: int) -> None:
    """Set a row's standing."""
    game.encounter_marks[row >> 2] ^= (standing(game, row) ^ new) << (row & 3) * 2
