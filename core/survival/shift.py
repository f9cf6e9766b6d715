"""The Great Shift: Recall, Reshuffle, Recenter and the weekly event; then the Knacks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import balance, cards, effects, events, numbers, phases, tables, world, wounds

if TYPE_CHECKING:
    from core.survival.checks import Check
    from core.survival.state import Campaign
    from core.survival.survivor import Survivor


def answer(game: Campaign, knack: int) -> None:
    """Take the storm a step on, or give the actor the Knack that they picked."""
    if game.phase == phases.KNACK:
        game.actor.knacks |= 1 << knack
        game.actor.knacks_offered = 0
        game.actor.refresh(game.event)
    elif game.night == numbers.RECALLED or not _recall(game):
        _remake_world(game)


def conclude(game: Campaign, check: Check) -> None:
    """Apply the result of being caught outdoors."""
    survivor = check.survivor
    survivor.storm_due = False
    if not check.success:
        survivor.tell(events.SWEPT)
        wounds.deal(survivor, balance.SWEPT_WOUNDS, numbers.CAUSE_STORM)
        wounds.scar(survivor, check.domain)


def _recall(game: Campaign) -> bool:
    """Bring the storm, and say whether it caught anyone."""
    game.night = numbers.RECALLED
    safe = world.sheltered(game)
    game.actor.tell(events.STORM, safe)
    for survivor in game.party:
        survivor.storm_due = not (safe or survivor.effects[effects.STORM_PROOF])
    return any(survivor.storm_due for survivor in game.party)


def _remake_world(game: Campaign) -> None:
    from core.survival import dealing, weekly

    game.night = numbers.SHIFTED
    game.tally(numbers.SHIFTS, 1)
    dealing.deal_map(game)
    game.actor.tell(events.SHIFTED)
    weekly.draw_event(game)
    for survivor in game.party:
        survivor.fasts = 0
        _offer_knacks(game, survivor)


def _offer_knacks(game: Campaign, survivor: Survivor) -> None:
    held = survivor.knacks
    lacking = [row for row in range(1, tables.count(tables.KNACKS)) if not held >> row & 1]
    for _ in range(min(balance.KNACKS_OFFERED, len(lacking))):
        survivor.knacks_offered |= 1 << lacking.pop(cards.pick(game, len(lacking)))
