"""Wounds, from the blow to the slot that they take, and the Scars that some leave."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import holdings, inventory
from core.survival.terms import actions, causes, changes, effects, events, phases, sizes, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.state.survivor import Survivor


def deal(survivor: Survivor, count: int, cause: int) -> None:
    """Deal Wounds. They land when the move ends, once [Armor] has been offered."""
    survivor.wounds_due += count
    survivor.cause = cause


def foresee_failure(game: Campaign, failure: Outcome, count: int) -> None:
    """Note the Wounds of the actor's failed check. After a drawn 2, the first to land Scars."""
    failure.note(game.actor, changes.WOUND, count)
    if game.deck[0] and not game.actor.effects[effects.NO_SCARS]:  # a 2 is left
        failure.note(game.actor, changes.SCAR_ON_TWO)


def unstopped(survivor: Survivor, count: int) -> int:
    """Return how many of some Wounds would land, if all armor were used."""
    pack = survivor.pack
    stopped = max(0, survivor.effects[effects.PLATING] - survivor.plating_used)
    for slot in holdings.tagged(pack, tags.ARMOR):
        stopped += pack.uses[slot]
    return max(0, count - stopped)


def scar(survivor: Survivor, domain: int) -> None:
    """Take 1 from every later check in a domain."""
    if not survivor.effects[effects.NO_SCARS]:
        survivor.scars[domain] = min(survivor.scars[domain] + 1, sizes.BYTE_LIMIT)
        survivor.tell(events.SCARRED, domain)


def prompt(survivor: Survivor) -> int:
    """Land the Wounds that need no decision, and return the phase for one that does, or 0."""
    # No armor keeps out hunger.
    if survivor.wounds_due and survivor.cause != causes.CAUSE_HUNGER:
        while survivor.wounds_due and survivor.plating_used < survivor.effects[effects.PLATING]:
            survivor.plating_used += 1
            _negate(survivor, 0)
        if survivor.wounds_due and holdings.tagged(survivor.pack, tags.ARMOR):
            return phases.ARMOR
    if survivor.wounds_due:
        _land(survivor)
    if survivor.health() <= 0:
        return phases.DEATH
    return phases.DROP if survivor.room() < 0 else 0


def offers(game: Campaign) -> list[tuple[int, int]]:
    """Return the answers to the ARMOR or DROP prompt."""
    pack = game.actor.pack
    if game.phase == phases.DROP:
        return [(actions.SHED, slot) for slot in pack.filled()]
    armor = [(actions.BLOCK, slot) for slot in holdings.tagged(pack, tags.ARMOR)]
    return armor + [(actions.SUFFER, 0)]


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in the Wounds that are still coming, after an answer to one of those prompts."""
    survivor, outcome = game.actor, forecast.success
    collapses = game.foes and not survivor.ap
    if forecast.action == actions.SHED:
        is_armor = forecast.arg in holdings.tagged(survivor.pack, tags.ARMOR)
        if collapses and is_armor:  # the Collapse comes next, and finds this gone
            left = unstopped(survivor, survivor.pack.uses[forecast.arg] + 1)
            outcome.note(survivor, changes.SURE_WOUND, left)
        return
    if forecast.action == actions.BLOCK:
        outcome.note(survivor, changes.WOUND, survivor.wounds_due)  # this armor counts against them
    else:
        outcome.note(survivor, changes.SURE_WOUND, survivor.wounds_due)
        if not survivor.effects[effects.NO_SCARS]:
            outcome.note(survivor, changes.SCAR, survivor.scar_due)
    if collapses:
        outcome.note(survivor, changes.COLLAPSE)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Answer one of those prompts."""
    survivor, slot = game.actor, forecast.arg
    if forecast.action == actions.BLOCK:
        _negate(survivor, survivor.pack.items[slot])
        inventory.wear(survivor, slot)
    elif forecast.action == actions.SUFFER:
        _land(survivor)
    else:
        inventory.drop(game, survivor, slot)


def _negate(survivor: Survivor, item: int) -> None:
    survivor.wounds_due -= 1
    if not survivor.wounds_due:
        survivor.scar_due = 0
    survivor.tell(events.BLOCKED, item)


def _land(survivor: Survivor) -> None:
    survivor.tell(events.WOUNDED, survivor.wounds_due, survivor.cause)
    survivor.wounds = min(survivor.wounds + survivor.wounds_due, survivor.slots())
    if survivor.wounds == survivor.slots():
        survivor.tell(events.DIED, survivor.cause)
    elif survivor.scar_due:
        scar(survivor, survivor.scar_due - 1)
    survivor.wounds_due = survivor.scar_due = 0
