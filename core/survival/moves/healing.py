"""Healing Wounds and curing statuses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import fallout, holdings, inventory
from core.survival.state import world
from core.survival.terms import actions, amenities, balance, changes, refusals, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome


def refusal(game: Campaign, action: int, status: int) -> int:
    """Say why a move cannot be made, AP aside."""
    survivor = game.actor
    if action == actions.CURE:
        medicine = at_clinic(game) or holdings.tagged(survivor.pack, tags.MEDICAL)
        return 0 if medicine else refusals.NO_MEDICINE
    if survivor.status & tags.INFECTED:
        return refusals.FESTERING
    return refusals.NO_SUPPLIES if holdings.food(game, survivor) < balance.HEAL_SUPPLIES else 0


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in the Food that healing takes, or the medicine that a cure does."""
    survivor = game.actor
    if forecast.action == actions.HEAL:
        forecast.price.note(survivor, changes.LOSE_FOOD, balance.HEAL_SUPPLIES)
        forecast.success.note(survivor, changes.HEAL)
    else:
        forecast.spent.note(survivor, changes.WEAR, not at_clinic(game))
        forecast.success.note(survivor, changes.CURE)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Heal one Wound, or cure one status."""
    survivor = game.actor
    if forecast.action == actions.HEAL:
        fallout.apply(game, outcome)
        return
    survivor.relieve(forecast.arg)
    if not at_clinic(game):
        inventory.wear(survivor, holdings.tagged(survivor.pack, tags.MEDICAL)[0])


def at_clinic(game: Campaign) -> bool:
    """Say whether the party is in a [Medical] place."""
    return world.provides(game, game.here, tags.MEDICAL) or world.using(game, amenities.FREE_CURES)
