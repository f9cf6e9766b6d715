"""Answering an encounter, and all that comes of the answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import checks, difficulty, fallout, holdings, limits
from core.survival.mechanics import encounter_options as options
from core.survival.state import cards, tables
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import actions, causes, changes, effects, events, refusals
from core.survival.terms.encounter_terms import OPTION_SLOTS

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Challenge
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.terms.actions import Move


def offers(game: Campaign) -> list[Move]:
    """Return the options, refused ones included. A trade is listed for each piece of gear."""
    encounter = Encounter(game.encounter)
    moves = []
    for index in range(encounter.count):
        pieces = len(options.gear(game)) if options.is_trade(encounter.option(index)) else 1
        moves += [(actions.CHOOSE, index + OPTION_SLOTS * at) for at in range(pieces or 1)]
    return moves


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why an option cannot be chosen. Nobody may pay with their last Wound."""
    piece, index = divmod(arg, OPTION_SLOTS)
    encounter, actor = Encounter(game.encounter), game.actor
    if not (arg >= 0 and index < encounter.count):
        return refusals.NOT_NOW
    option = encounter.option(index)
    if not options.is_open(game, option):
        return refusals.LOCKED
    for kind, number in option.price:
        if kind == changes.LOSE_FOOD:
            held = holdings.food(game, actor)
        elif kind == changes.GEAR:
            held = len(options.gear(game)) - piece
        elif kind == changes.WOUND:
            held = actor.health() - 1
        elif kind == changes.LOSE_SCRAP:
            held = game.scrap
        else:
            held = actor.ap if kind == changes.LOSE_AP else actor.grit
        if held < number:
            return refusals.OVERSPENT
    return 0


def challenge(game: Campaign, action: int, arg: int) -> Challenge | None:
    """Return an option's check, if it has one."""
    option = options.option_of(game, arg)
    if not option.trigger:
        return None
    mask = option.trigger | difficulty.setting(game)
    return difficulty.challenge(game, action, arg, mask, option.tn)


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in an option's price and outcomes, and the odds of one that turns a card."""
    option, actor = options.option_of(game, forecast.arg), game.actor
    if option.tn and not option.trigger:
        forecast.tn, forecast.luck = option.tn, actor.effects[effects.CHANCE_DRAW]
        wins = cards.at_least(game, checks.least_card(actor, option.tn))
        if wins < game.cards_left:
            forecast.risk(wins, game.cards_left)
    forecast.price.cause = causes.CAUSE_ENCOUNTER
    for kind, number in option.price:
        forecast.price.note(actor, kind, number)
    for outcome in forecast.success, forecast.failure:
        if outcome:
            branch = option.success if outcome is forecast.success else option.failure
            outcome.cause = causes.CAUSE_ENCOUNTER
            for kind, number in branch.effects:
                limits.note(game, outcome, actor, kind, number)
            if outcome.amount(changes.FIGHT):
                outcome.note_collapses(game.party)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """End the encounter. Its price has been paid, but for a piece of gear."""
    actor = game.actor
    if forecast.tn and not forecast.checks:
        card = cards.draw(game)
        passed = cards.value(card) >= checks.least_card(actor, forecast.tn)
        actor.tell(events.CHECKED, passed, card)
        if forecast.failure and not passed:
            outcome = forecast.failure
    piece, index = divmod(forecast.arg, OPTION_SLOTS)
    row, game.encounter = game.encounter, 0
    branch = index * 2 + (outcome is forecast.failure)
    actor.tell(events.CHOSE, row, branch)
    if forecast.price.amount(changes.GEAR):
        holder, slot = options.gear(game)[piece]
        holder.remove(slot)
    for kind, number, _ in outcome.changes:
        actor.tell(events.BEFELL, kind, number)
        fallout.make(game, actor, kind, number, outcome.cause)
    if tables.column("encounters.epilogues")[row] >> branch & 1:
        game.epilogue = row * 2 * OPTION_SLOTS + branch
