"""Works out what comes of a move in a fight: hits, misses, and the beats that it takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import guardian, intents, limits, wounds
from core.survival.state import columns
from core.survival.terms import (
    actions,
    causes,
    changes,
    effects,
    elites,
    fight_balance,
    intent_kinds,
    noises,
    ranks,
    tags,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.state.survivor import Survivor


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in the outcomes of an attack, a foil, a wait, a step or flight."""
    survivor, action = game.actor, forecast.action
    success, failure = forecast.success, forecast.failure
    if action == actions.CONCEDE:
        success.note(survivor, changes.ESCAPE)
        success.beat = intents.parting_blow(game, success, survivor)
        return
    if action == actions.REPOSITION:
        success.note(survivor, changes.STEP)
    blow = reply = 0
    if action == actions.ATTACK:
        glances = guardian.is_closed(game)
        blow = fight_balance.GLANCING_DAMAGE if glances else damage(survivor, forecast.arg)
        blow += forecast.extra_damage
        if columns.INTENT_WEAKNESS[intents.current(game)] == intent_kinds.HIT:
            reply = intent_kinds.HIT
    elif action == actions.FOIL:
        reply = intent_kinds.ANSWER
        if columns.INTENT_WEAKNESS[intents.current(game)] == reply:
            blow = survivor.effects[effects.RIPOSTE]
    if not (blow and strike(game, success, blow)):
        exert(game, success, bool(reply) or action == actions.WAIT, reply)
    if failure:
        if action == actions.ATTACK:
            _miss(game, forecast, failure)
        exert(game, failure, action == actions.FOIL)
        if failure.beat and action == actions.FOIL:
            failure.beat.opens = False  # or answering would be the right reply to everything


def weapon(survivor: Survivor, slot: int) -> int:
    """Return the item that an attack is made with, or 0."""
    return 0 if slot == actions.UNARMED else survivor.pack.items[slot]


def damage(survivor: Survivor, slot: int, engaged: bool | None = None) -> int:
    """Return the most Resolve that a hit takes from a zone, or from the survivor's own."""
    if survivor.engaged if engaged is None else engaged:
        base = fight_balance.MELEE_DAMAGE + survivor.effects[effects.MELEE_DAMAGE]
    else:
        base = fight_balance.RANGED_DAMAGE + survivor.effects[effects.RANGED_DAMAGE]
    return max(1, base + columns.ITEM_DAMAGE[weapon(survivor, slot)])


def strike(game: Campaign, outcome: Outcome, amount: int) -> bool:
    """Note a hit on the enemy in front. True if that ends the fight, or a Guardian's form."""
    survivor = game.actor
    is_guardian = game.rank() == ranks.GUARDIAN
    least = guardian.bounds(game)[1] if is_guardian else 0
    left = game.resolve - least
    outcome.note(survivor, changes.HIT, min(amount, left))
    if amount < left:
        return False
    outcome.note(survivor, changes.NEW_FORM if least else changes.FELL)
    if grit := survivor.effects[effects.GRIT_FOR_KILL]:
        limits.note(game, outcome, survivor, changes.GRIT, grit)
    dealt = survivor.effects[effects.CARDS_FOR_KILL]
    if least:  # or the first form could take all that the last two need
        dealt = max(dealt, survivor.focus_points() - outcome.cards(survivor))
    if dealt:
        limits.note(game, outcome, survivor, changes.FOCUS, dealt)
    if least:
        outcome.note_collapses(game.party)
        return True
    if game.foes > 1:
        return False
    outcome.note(survivor, changes.WIN)
    heard = not game.rank() and (game.noise == noises.HEARD or outcome.amount(changes.NOISE))
    if heard and all(outcome.ap(one) for one in game.party):  # a win never ends in a Collapse
        outcome.note(survivor, changes.THREAT)
    return True


def would_be_heard(game: Campaign) -> bool:
    """Say whether something [Loud] from the actor would now call another fight."""
    moot = game.rank() or game.actor.effects[effects.SILENT]
    return game.noise == noises.QUIET and not moot


def exert(game: Campaign, outcome: Outcome, to_the_end: bool = False, stopped: int = 0) -> None:
    """Count a move's AP as beats, or all that are left, unless a Collapse comes first."""
    spent = outcome.amount(changes.LOSE_AP)
    for survivor in game.party:
        if survivor.ap <= spent and outcome.note_collapses(game.party):
            return
    to_go = fight_balance.BEATS - game.tempo % fight_balance.BEATS
    beats = to_go if to_the_end else spent
    outcome.note(game.actor, changes.BEATS, beats)
    if beats >= to_go:
        outcome.beat = intents.third_beat(game, outcome, stopped)


def _miss(game: Campaign, forecast: Forecast, failure: Outcome) -> None:
    survivor = game.actor
    if survivor.engaged:
        count = 2 if game.buff == elites.VICIOUS else 1
        failure.cause = causes.CAUSE_ENEMY + game.enemy
        wounds.foresee_failure(game, failure, count)
        if columns.ENEMY_TAGS[game.enemy] & tags.AREA:
            for other in game.party:
                if other.engaged and other is not survivor:
                    failure.note(other, changes.WOUND, count)
    elif forecast.arg != actions.UNARMED:
        failure.note(survivor, changes.WEAR)
    if forecast.loud and would_be_heard(game):
        failure.note(survivor, changes.NOISE)
