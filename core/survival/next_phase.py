"""Decides, after each move, what the game waits for next.

A move only notes what is owed: Wounds, a check, a Knack. Working through those notes in a fixed
order lets any prompt interrupt anything, and a power cut interrupt any prompt.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import attempts, difficulty, larder, threats, wounds
from core.survival.terms import actions, balance, phases, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def settle(game: Campaign) -> None:
    """Set the phase, and the survivor whom it is about."""
    if _harm(game) or (game.foes and threats.collapse(game) and _harm(game)) or _choice(game):
        return
    awake = [survivor.seat for survivor in game.party if not survivor.resting]
    seats = awake or [survivor.seat for survivor in game.party]
    if seats and game.turn not in seats:
        game.turn = ([seat for seat in seats if seat > game.turn] or seats)[0]
    game.ask(_phase(game, bool(awake)), game.survivors[game.turn])


def _choice(game: Campaign) -> bool:
    for survivor in game.party:
        if survivor.point_due:
            game.ask(phases.CREATE, survivor)
        elif survivor.knacks_offered:
            game.ask(phases.KNACK, survivor)
        elif survivor.storm_due:
            game.ask(phases.CHECK, survivor)
            mask = tags.ENDURE | tags.TIME
            storm = difficulty.challenge(game, actions.WEATHER, 0, mask, balance.STORM_TN)
            attempts.begin(game, storm)
        else:
            continue
        return True
    return False


def _harm(game: Campaign) -> bool:
    for survivor in game.party:
        phase = wounds.prompt(survivor)
        if phase:
            game.ask(phase, survivor)
            return True
    return False


def _phase(game: Campaign, awake: bool) -> int:
    if game.check_action:
        return phases.CHECK
    if game.foes:
        return phases.FIGHT
    if game.dive:
        return phases.DIVE
    if game.victory_due:
        return phases.VICTORY
    if awake:
        return phases.ENCOUNTER if game.encounter else phases.MAP
    if not (game.party or game.has_base):
        return phases.OVER
    return phases.SHIFT if larder.shift_ahead(game) else phases.NIGHT
