"""Reads a forecast for what a player should be told first: deaths, and lesser dangers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs, larder, last_day, wounds
from core.survival.state import world
from core.survival.terms import (
    actions,
    amenities,
    balance,
    cautions,
    changes,
    phases,
    structures,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome


def add(game: Campaign, forecast: Forecast) -> Forecast:
    """Set a forecast's `kills` and `cautions`, and return it."""
    if forecast.refusal:
        return forecast
    found = []
    outcomes = forecast.outcomes()
    for outcome in outcomes:
        if caution := _weigh(game, forecast, outcome):
            found.append(caution)
        if outcome.kills:
            forecast.kills |= outcome.kills
    if forecast.kills:
        found.append(cautions.KILL)
    if forecast.action == actions.REST:
        _weigh_rest(forecast, found)
    elif game.foes:
        flees = game.rank() and forecast.success.amount(changes.ESCAPE)
        if flees and world.at_base(game) and not world.has(game, amenities.WALLS):
            found.append(cautions.SACKED)
    elif forecast.action // actions.GROUP_SIZE != actions.ANSWERS:
        _weigh_work(game, forecast, outcomes, found)
    if found:
        forecast.cautions = tuple(sorted(set(found)))
    return forecast


def _weigh_rest(forecast: Forecast, found: list[int]) -> None:
    if forecast.failure and forecast.failure.amount(changes.WOUND):
        found.append(cautions.STORM)
    for kind, _, _ in forecast.success.changes:
        if kind == changes.HUNTED:
            found.append(cautions.HUNTED)
        elif kind == changes.SACKED:
            found.append(cautions.SACKED)
        elif kind != changes.LOSE_FOOD:  # a meal is all else that the fed get
            found.append(cautions.STARVE)


def _weigh_work(
    game: Campaign, forecast: Forecast, outcomes: list[Outcome], found: list[int]
) -> None:
    if game.weekday == balance.WEEK - 1 and (caution := last_day.caution(game, forecast)):
        found.append(caution)
    spent = 0
    for outcome in outcomes:
        if eaten := outcome.amount(changes.LOSE_FOOD):
            eaten -= outcome.amount(changes.FOOD)
        spent = eaten if outcome is outcomes[0] else min(spent, eaten)
    if spent > 0 and _takes_last_meal(game, spent):
        found.append(cautions.LAST_FOOD)
    founding = forecast.action == actions.BUILD
    if founding and game.progress[structures.BASE] > 1 and game.base != game.here:
        found.append(cautions.SECOND_BASE)


def _weigh(game: Campaign, forecast: Forecast, outcome: Outcome) -> int:
    """Set whom an outcome kills, and return its caution about a fight, if it has one."""
    whole = outcome.beat or outcome
    hurt = 0
    collapses = begins_fight = False
    link: Outcome | None = whole
    while link:
        for kind, _, seat in link.changes:
            if kind == changes.WOUND or kind == changes.SURE_WOUND or kind == changes.COLLAPSE:
                hurt |= 1 << seat
                collapses = collapses or kind == changes.COLLAPSE
            elif kind == changes.THREAT or kind == changes.FIGHT:
                begins_fight = True
        link = link.before
    for survivor in game.party if hurt else ():
        seat = survivor.seat
        if hurt >> seat & 1:
            health = survivor.health() + whole.amount(changes.HEAL, seat)
            health -= whole.amount(changes.SURE_WOUND, seat)
            blows = whole.amount(changes.WOUND, seat) + whole.amount(changes.COLLAPSE, seat)
            if blows >= health and wounds.unstopped(survivor, blows) >= health:
                outcome.kills |= 1 << seat
    if not (collapses or begins_fight) or game.phase == phases.ARMOR:
        return 0  # no answer to a Wound can help a Collapse
    if collapses and (game.foes or outcome is forecast.success):
        return cautions.COLLAPSE
    if begins_fight and not game.foes and _is_ambush(game, outcome, outcome is forecast.success):
        return cautions.AMBUSH
    return 0


def _is_ambush(game: Campaign, outcome: Outcome, is_sure: bool) -> bool:
    for survivor in game.party:
        needed = ap_costs.price(game, survivor, actions.CONCEDE)
        # An enemy that is sure to be met may have to be backed away from first.
        needed += is_sure * ap_costs.price(game, survivor, actions.REPOSITION)
        if outcome.ap(survivor) < needed:
            return True
    return False


def _takes_last_meal(game: Campaign, spent: int) -> bool:
    hungry = larder.hungry(game, spent)
    return bool(hungry >> game.seat & 1) or hungry != larder.hungry(game)
