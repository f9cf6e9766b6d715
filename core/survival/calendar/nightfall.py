"""Works out what the night will bring: the storm or the hunter, and the meal or hunger."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.calendar import shift
from core.survival.mechanics import hunting, larder, limits
from core.survival.state import world
from core.survival.terms import actions, balance, changes, effects, night_steps, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.state.survivor import Survivor


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in the night as things stand: the actor's, or everyone's once all have lain down."""
    if game.night == night_steps.FED or not game.party:
        return
    actor = game.actor
    others_awake = any(not one.resting for one in game.party if one is not actor)
    sleepers = [actor] if others_awake and forecast.action == actions.REST else game.party
    storm = larder.shift_ahead(game)
    hungry = larder.hungry(game)
    for survivor in sleepers:
        if hungry >> survivor.seat & 1:
            foresee_hunger(game, forecast.success, survivor, 0 if storm else survivor.fasts)
        else:
            forecast.success.note(survivor, changes.LOSE_FOOD, survivor.meal())
    if not storm:
        hunting.foresee_night(game, forecast.success)
        return
    outdoors = game.night == night_steps.DUSK and not world.sheltered(game)
    hungry = larder.hungry_at_worst(game, outdoors)
    worst = forecast.risk()
    for survivor in sleepers:
        if outdoors and not survivor.effects[effects.STORM_PROOF]:
            shift.foresee_swept(game, worst, survivor)
            worst.note(survivor, changes.LOSE_GRIT, survivor.grit)  # spent in holding on
        if hungry >> survivor.seat & 1:
            foresee_hunger(game, worst, survivor, 0)


def foresee_hunger(game: Campaign, outcome: Outcome, survivor: Survivor, fasts: int) -> None:
    """Note a night with no meal, after `fasts` others since the Shift."""
    again = survivor.status & tags.STARVING or fasts >= balance.MILD_FASTS
    limits.note(game, outcome, survivor, changes.STATUS, tags.STARVING)
    if again:
        limits.note(game, outcome, survivor, changes.STATUS, tags.EXHAUSTED)
    limits.note(game, outcome, survivor, changes.LOSE_GRIT, balance.HUNGER_DRAIN)
    if not limits.grit(outcome, survivor):
        outcome.note(survivor, changes.SURE_WOUND, max(2, fasts + 1) if again else 1)
