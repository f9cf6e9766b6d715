"""Healing Wounds and curing statuses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import actions, balance, costs, events, goods, numbers, refusals, tags, world

if TYPE_CHECKING:
    from core.survival.state import Campaign


def refusal(game: Campaign, action: int, status: int) -> int:
    """Say why a move cannot be made, AP aside."""
    survivor = game.actor
    if action == actions.CURE:
        medicine = at_clinic(game) or goods.tagged(survivor.pack, tags.MEDICAL)
        return 0 if medicine else refusals.NO_MEDICINE
    if survivor.status & tags.INFECTED:
        return refusals.FESTERING
    return refusals.NO_SUPPLIES if goods.food(game, survivor) < balance.HEAL_SUPPLIES else 0


def play(game: Campaign, action: int, status: int) -> None:
    """Heal one Wound, or cure one status."""
    survivor = game.actor
    costs.pay(game, action)
    if action == actions.HEAL:
        goods.consume(goods.reach(game, survivor), balance.HEAL_SUPPLIES)
        survivor.wounds -= 1
        survivor.tell(events.HEALED)
        return
    survivor.relieve(status)
    if not at_clinic(game):
        goods.wear(survivor, goods.tagged(survivor.pack, tags.MEDICAL)[0])


def at_clinic(game: Campaign) -> bool:
    """Say whether the party is in a [Medical] place."""
    return world.provides(game, tags.MEDICAL) or world.using(game, numbers.INFIRMARY)
