"""The end of a story."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import tables
from core.survival.terms import structures, tallies

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def begin(game: Campaign) -> None:
    """Let a beaten Guardian hear the last choice."""
    game.encounter = tables.column("stories.last")[game.story]


def end(game: Campaign, ending: int) -> None:
    """Close the Fracture, and bring the party home."""
    game.ending = ending
    game.gate = game.gate and structures.GATE_SPENT
    game.here = game.came_from = game.base
    game.victory_due = True
    game.victory_day = game.victory_day or game.day
    game.tally(tallies.FRACTURES, 1)
