"""Jacking in at a [Bot] place. The screens play the dive; this names it and takes its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import fallout
from core.survival.moves import spoils
from core.survival.state import tables, world
from core.survival.terms import (
    actions,
    amenities,
    balance,
    causes,
    changes,
    effects,
    named_rows,
    tallies,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome


def dive_here(game: Campaign, highest: int) -> int:
    """Return the dive behind this terminal, given the highest that the player has opened."""
    depth = world.zone(game.here) + (game.week - 1) // balance.WEEKS_PER_DIVE
    return max(1, min(depth, highest))


def refusal(game: Campaign, action: int, arg: int) -> int:
    """A terminal that is on offer asks for nothing but AP."""
    return 0


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in what a dive's result brings or, before it is played, the best and the worst."""
    survivor, result = game.actor, forecast.arg
    lost = forecast.success
    if forecast.action == actions.JACK_IN:
        lost, result = forecast.risk(), actions.DIVE_EXECUTED
    if forecast.failure or result == actions.DIVE_WON:
        cleared = world.marked(game, game.here, tile_marks.CLEARED)
        forecast.success.note(survivor, changes.CLEAR, not cleared)
        forecast.success.note(survivor, changes.SCRAP, balance.DIVE_SCRAP)
        if spoils.wanted_at(game, named_rows.SCHEMATIC):
            forecast.success.note(survivor, changes.ITEM, named_rows.SCHEMATIC)
    if result != actions.DIVE_WON:
        lost.cause = causes.CAUSE_FEEDBACK
        lost.note(survivor, changes.WOUND, result == actions.DIVE_EXECUTED)
        if not survivor.effects[effects.SILENT]:
            lost.note_fight(game.actor, game.party)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Jack in, or come back with a result."""
    if forecast.action == actions.JACK_IN:
        game.tile_marks[game.here] |= tile_marks.JACKED
        game.dive = dive_here(game, forecast.arg)
        return
    game.dive = 0
    game.tally(tallies.DIVES, forecast.arg == actions.DIVE_WON)
    if outcome.amount(changes.ITEM):
        game.leads |= tables.UPGRADES_WITH[amenities.BIONICS]
    fallout.apply(game, outcome)
