"""Plays out a move in a fight, as `blows` worked it out, and tells of each part."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import fallout, guardian, inventory, threats
from core.survival.moves import spoils
from core.survival.state.survivor import bits
from core.survival.terms import actions, changes, events, fight_balance, noises, tallies

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Beat, Forecast, Outcome


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Make one of a forecast's outcomes happen."""
    actor = game.actor
    if outcome is forecast.failure and forecast.action == actions.ATTACK:
        actor.tell(events.MISSED, actor.engaged)
        if outcome.changes and outcome.changes[0][0] == changes.WEAR:
            inventory.wear(actor, forecast.arg)
    elif outcome is forecast.failure and forecast.action == actions.REPOSITION:
        actor.tell(events.HELD)
    for kind, number, seat in outcome.changes:
        if kind == changes.WOUND and seat != actor.seat:
            game.survivors[seat].tell(events.COUNTERED)
        _make(game, kind, number, seat, outcome.cause)
    if beat := outcome.beat:
        _announce(game, beat)
        for kind, number, seat in beat.changes:
            _make(game, kind, number, seat, beat.cause)
        game.opening = beat.opens
        game.bar = (game.bar + 1) & 0xFF
    if outcome.amount(changes.ESCAPE):
        actor.tell(events.CONCEDED)
        threats.retreat(game)


def _announce(game: Campaign, beat: Beat) -> None:
    if not beat.falls_on:
        game.actor.tell(events.FOILED if beat.stopped else events.EVADED, beat.intent, beat.opens)
    for seat in bits(beat.falls_on):
        made = [
            kind << 8 | number
            for kind, number, whose in beat.changes
            if whose == seat and kind != changes.PULL
        ]
        game.survivors[seat].tell(events.SUFFERED, beat.intent, made[0] if made else 0)


def _make(game: Campaign, kind: int, number: int, seat: int, cause: int) -> None:
    survivor = game.survivors[seat]
    if kind < changes.BEATS:
        fallout.make(game, survivor, kind, number, cause)
    elif kind == changes.BEATS:
        game.tempo = (game.tempo + number) % fight_balance.BEATS
    elif kind == changes.HIT:
        game.resolve -= number
        survivor.tell(events.HIT, number, 0 if game.resolve else game.foes)
    elif kind == changes.FELL:
        game.tally(tallies.KILLS, 1)
        game.foes -= 1
        if game.foes:
            threats.next_foe(game)
    elif kind == changes.NEW_FORM:
        guardian.change_form(game, survivor)
    elif kind == changes.WIN:
        spoils.claim(game, survivor)
    elif kind in (changes.STEP, changes.PULL):
        survivor.engaged = not survivor.engaged
        survivor.tell(events.MOVED if kind == changes.STEP else events.PULLED, survivor.engaged)
    elif kind == changes.NOISE:
        game.noise = noises.HEARD
        survivor.tell(events.HEARD)
    elif kind == changes.FOE_MENDS:
        game.resolve += number
    elif kind == changes.FOE_CALLS:
        game.foes += number
