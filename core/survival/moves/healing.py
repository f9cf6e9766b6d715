"""Healing Wounds and curing statuses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs, inventory
from core.survival.state import world
from core.survival.terms import actions, balance, events, refusals, structures, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def refusal(game: Campaign, action: int, status: int) -> int:
    """Say why a move cannot be made, AP aside."""
    survivor = game.actor
    if action == actions.CURE:
        medicine = at_clinic(game) or inventory.tagged(survivor.pack, tags.MEDICAL)
        return 0 if medicine else refusals.NO_MEDICINE
    if survivor.status & tags.INFECTED:
        return refusals.FESTERING
    return refusals.NO_SUPPLIES if inventory.food(game, survivor) < balance.HEAL_SUPPLIES else 0


def play(game: Campaign, action: int, status: int) -> None:
    """Heal one Wound, or cure one status."""
    survivor = game.actor
    ap_costs.pay(game, action)
    if action == actions.HEAL:
        inventory.consume(inventory.reach(game, survivor), balance.HEAL_SUPPLIES)
        survivor.wounds -= 1
        survivor.tell(events.HEALED)
        return
    survivor.relieve(status)
    if not at_clinic(game):
        inventory.wear(survivor, inventory.tagged(survivor.pack, tags.MEDICAL)[0])


def at_clinic(game: Campaign) -> bool:
    """Say whether the party is in a [Medical] place."""
    return world.provides(game, tags.MEDICAL) or world.using(game, structures.INFIRMARY)
