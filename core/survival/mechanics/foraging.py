"""What a forage takes from a place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import columns, world
from core.survival.terms import (
    actions,
    balance,
    effects,
    geometry,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def taken(game: Campaign, wanted: int) -> tuple[int, ...]:
    """Return all that the actor's forage here takes, when it is for one thing."""
    if game.here >= geometry.FRACTURE:
        return actions.FOR_SUPPLIES, actions.FOR_LOOT
    if wanted != actions.FOR_LOOT and game.actor.effects[effects.GLEANING]:
        return actions.FOR_SUPPLIES, actions.FOR_SCRAP
    return (wanted,)


def haul(game: Campaign, tile: int, wanted: int) -> int:
    """Return what foraging a face-up tile gives the actor: Food, Scrap, or its card's own item."""
    if wanted == actions.FOR_LOOT:
        return columns.ITEM_OF_CARD[world.card(game, tile)]
    place = world.place(game, tile)
    if wanted == actions.FOR_SCRAP:
        return columns.PLACE_SCRAP[place]
    food = balance.RICH_SOIL_SUPPLIES if tile >= geometry.FRACTURE else columns.PLACE_FOOD[place]
    return food and max(1, food + game.actor.effects[effects.FORAGE_SUPPLIES])
