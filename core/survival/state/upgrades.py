"""The Base's rooms."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import columns
from core.survival.state.survivor import bits
from core.survival.terms import amenities, balance, effects

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def repeater() -> int:
    """Return the upgrade that opens the Fracture. It stands on the roof, and is no room."""
    return bits(columns.UPGRADES_WITH[amenities.GATEWAY])[0]


def rooms(game: Campaign) -> list[int]:
    """Return those that are built."""
    return bits(game.upgrades & ~columns.UPGRADES_WITH[amenities.GATEWAY])


def space(game: Campaign) -> int:
    """Return how many the Base can hold."""
    return balance.MOST_ROOMS + game.actor.effects[effects.ROOMS]
