"""The Great Shift: Recall, Reshuffle, Recenter and the weekly event; then the Knacks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.calendar import weekly
from core.survival.mechanics import dealing, fallout, knacks, limits
from core.survival.state import world
from core.survival.terms import (
    balance,
    causes,
    changes,
    domains,
    effects,
    events,
    night_steps,
    phases,
    tallies,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.state.survivor import Survivor


def answer(game: Campaign, knack: int) -> None:
    """Take the storm a step on, or give the actor the Knack that they picked."""
    if game.phase == phases.KNACK:
        game.actor.knacks |= 1 << knack
        game.actor.knacks_offered = 0
        game.actor.refresh(game)
    elif game.night == night_steps.RECALLED or not _recall(game):
        _remake_world(game)


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in what failing the actor's check against the storm brings."""
    if forecast.failure:
        foresee_swept(game, forecast.failure, game.actor)


def foresee_swept(game: Campaign, outcome: Outcome, survivor: Survivor) -> None:
    """Note that the storm takes a survivor."""
    outcome.cause = causes.CAUSE_STORM
    outcome.note(survivor, changes.WOUND, balance.SWEPT_WOUNDS)
    limits.note(game, outcome, survivor, changes.SCAR, domains.RESILIENCE + 1)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Apply the result of being caught outdoors."""
    game.actor.storm_due = False
    if outcome is forecast.failure:
        game.actor.tell(events.SWEPT)
    fallout.apply(game, outcome)


def _recall(game: Campaign) -> bool:
    """Bring the storm, and say whether it caught anyone."""
    game.night = night_steps.RECALLED
    safe = world.sheltered(game)
    game.actor.tell(events.STORM, safe)
    for survivor in game.party:
        survivor.storm_due = not (safe or survivor.effects[effects.STORM_PROOF])
    return any(survivor.storm_due for survivor in game.party)


def _remake_world(game: Campaign) -> None:
    game.night = night_steps.SHIFTED
    game.tally(tallies.SHIFTS, 1)
    dealing.deal_map(game)
    game.actor.tell(events.SHIFTED)
    weekly.draw_event(game)
    for survivor in game.party:
        survivor.fasts = 0
    knacks.offer(game)
