"""Wounds, from the blow to the slot that they take, and the Scars that some leave."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import inventory
from core.survival.state import cards
from core.survival.terms import actions, causes, effects, events, phases, sizes, tags

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor


def deal(survivor: Survivor, count: int, cause: int) -> None:
    """Deal Wounds. They land when the move ends, once [Armor] has been offered."""
    survivor.wounds_due += count
    survivor.cause = cause


def punish(check: Check, count: int, cause: int) -> None:
    """Deal the Wounds of a failed check. After a drawn 2, the first to land leaves a Scar."""
    deal(check.survivor, count, cause)
    if cards.value(check.card) == cards.LOWEST:
        check.survivor.scar_due = check.domain + 1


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
        if survivor.wounds_due and inventory.tagged(survivor.pack, tags.ARMOR):
            return phases.ARMOR
    if survivor.wounds_due:
        _land(survivor)
    if survivor.wounds >= survivor.slots():
        return phases.DEATH
    return phases.DROP if survivor.room() < 0 else 0


def offers(game: Campaign) -> list[tuple[int, int]]:
    """Return the answers to the ARMOR or DROP prompt."""
    pack = game.actor.pack
    if game.phase == phases.DROP:
        return [(actions.SHED, slot) for slot in pack.filled()]
    armor = [(actions.BLOCK, slot) for slot in inventory.tagged(pack, tags.ARMOR)]
    return armor + [(actions.SUFFER, 0)]


def play(game: Campaign, action: int, slot: int) -> None:
    """Answer one of those prompts."""
    survivor = game.actor
    if action == actions.BLOCK:
        _negate(survivor, survivor.pack.items[slot])
        inventory.wear(survivor, slot)
    elif action == actions.SUFFER:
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
