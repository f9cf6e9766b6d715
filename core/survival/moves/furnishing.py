"""Building a room, or the Repeater: one move each, with no check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import dealing, fallout
from core.survival.state import tables, upgrades, world
from core.survival.terms import actions, amenities, balance, changes, events, refusals

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.terms.actions import Move


def offers(game: Campaign) -> list[Move]:
    """Return all that is unbuilt and has space, refused moves included."""
    has_space = len(upgrades.rooms(game)) < upgrades.space(game)
    rows = range(1, tables.count(tables.UPGRADES)) if has_space else [upgrades.repeater()]
    return [(actions.FURNISH, row) for row in rows if not world.built(game, row)]


def scrap(game: Campaign, upgrade: int) -> int:
    """Return a room's price. A Base for more people is more to build."""
    return tables.column("upgrades.scrap")[upgrade] * game.seats


def refusal(game: Campaign, action: int, upgrade: int) -> int:
    """Say why a move cannot be made, AP aside."""
    if upgrade == upgrades.repeater():
        return refusals.NO_PARTS if game.parts < balance.PARTS else 0
    return refusals.NO_SCRAP if game.scrap < scrap(game, upgrade) else 0


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in its price, and any item that comes with it."""
    actor, upgrade = game.actor, forecast.arg
    forecast.price.note(actor, changes.LOSE_SCRAP, scrap(game, upgrade))
    forecast.price.note(actor, changes.LOSE_PARTS, balance.PARTS * (upgrade == upgrades.repeater()))
    for item in tables.column("upgrades.holds", upgrade):
        forecast.success.note(actor, changes.ITEM, item)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Build it."""
    game.upgrades |= 1 << forecast.arg
    game.refresh()
    game.actor.tell(events.BUILT, forecast.arg)
    fallout.apply(game, outcome)
    if world.has(game, amenities.LOOKOUT):
        dealing.clear_sky(game)
