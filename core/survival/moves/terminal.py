"""Jacking in at a [Bot] place. The screens play the dive; this names it and takes its result."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import fallout
from core.survival.moves import spoils
from core.survival.state import cards, world
from core.survival.terms import (
    actions,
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


_LOW_CARD: Final = 7
_DEEPEST: Final = 6  # the later dives are too long to break a day with


def dive_here(game: Campaign, highest: int) -> int:
    """Return the dive behind this terminal: deeper for a high card, and as the weeks pass.

    It is at most one past those that the player has won, here or, by `highest`, anywhere.
    """
    value = cards.value(world.card(game, game.here))
    depth = 1 + (value > _LOW_CARD) + (value >= cards.JACK) + game.week // balance.WEEKS_PER_DIVE
    return max(1, min(depth, _DEEPEST, max(highest, game.tally(tallies.DIVES) + 1)))


def refusal(game: Campaign, action: int, arg: int) -> int:
    """A terminal that is on offer asks for nothing but AP."""
    return 0


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in what a dive's result brings or, before it is played, the best and the worst."""
    survivor, result = game.actor, forecast.arg
    lost, dive = forecast.success, game.dive
    if forecast.action == actions.JACK_IN:
        lost, result, dive = forecast.risk(), actions.DIVE_EXECUTED, dive_here(game, forecast.arg)
    if forecast.failure or result == actions.DIVE_WON:
        won = forecast.success
        won.note(survivor, changes.PRIZE, world.holds_prize(game, game.here))
        won.note(survivor, changes.CLEAR, not world.marked(game, game.here, tile_marks.CLEARED))
        won.note(survivor, changes.SCRAP, balance.DIVE_SCRAP * dive)
        won.note(survivor, changes.LOOT, dive // 2)
        if spoils.is_wanted(game, named_rows.SCHEMATIC):
            won.note(survivor, changes.ITEM, named_rows.SCHEMATIC)
    if result == actions.DIVE_LEFT:
        lost.note(survivor, changes.LOSE_GRIT, min(balance.DIVE_LEFT_GRIT, survivor.grit))
    elif result != actions.DIVE_WON:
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
    fallout.apply(game, outcome)
