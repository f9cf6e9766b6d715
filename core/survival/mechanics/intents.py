"""The third beat: what an enemy means to do on it, and what happens if nobody stops it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import guardian, holdings
from core.survival.state import columns, tables
from core.survival.state.forecast import Beat
from core.survival.terms import (
    causes,
    changes,
    effects,
    elites,
    fight_balance,
    intent_kinds,
    ranks,
    tags,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Outcome
    from core.survival.state.survivor import Survivor


def current(game: Campaign) -> int:
    """Return the enemy's next intent. It goes round its list, so it can be learned."""
    rows = tables.column("enemies.intents", game.enemy)
    if game.rank() == ranks.GUARDIAN:
        each = fight_balance.FORM_INTENTS
        return rows[guardian.form(game) * each + game.bar % each]
    return rows[game.bar % len(rows)]


def guard(intent: int) -> int:
    """Return what an intent adds to an attack's TN while it is readied."""
    return columns.INTENT_GUARD[intent] - intent_kinds.NO_GUARD


def third_beat(game: Campaign, before: Outcome | None, stopped: int = 0) -> Beat:
    """Return what the beat would do after this outcome. An ANSWER or a HIT may stop it."""
    intent, actor = current(game), game.actor
    beat = Beat(before, intent)
    beat.stopped = bool(stopped)
    enemy_tags = columns.ENEMY_TAGS[game.enemy]
    engaged = actor.engaged ^ beat.amount(changes.STEP)
    if not stopped:
        reached = [one for one in game.party if one is not actor and _reaches(intent, one.engaged)]
        if _reaches(intent, engaged):
            reached.insert(0, actor)
        everyone = enemy_tags & tags.AREA and columns.INTENT_KIND[intent] < intent_kinds.STEAL
        for one in reached if everyone else reached[:1]:
            _land(game, intent, beat, one)
    weakness = columns.INTENT_WEAKNESS[intent]
    if stopped or beat.falls_on:
        beat.opens = weakness == (stopped or intent_kinds.TAKE)
    else:
        beat.opens = bool(weakness == intent_kinds.STEP or actor.effects[effects.SIDESTEP])
    if enemy_tags & tags.AGGRESSIVE and not engaged:
        beat.note(actor, changes.PULL)
    return beat


def parting_blow(game: Campaign, before: Outcome | None, survivor: Survivor) -> Beat | None:
    """Return what falls on one who flees, if anything can. Nothing else follows them."""
    intent = current(game)
    if (
        columns.INTENT_REACH[intent] == intent_kinds.CLOSE
        or columns.INTENT_KIND[intent] >= intent_kinds.MEND
    ):
        return None
    beat = Beat(before, intent)
    _land(game, intent, beat, survivor)
    return beat


def unheld(foes: int, drain: int, grit: int) -> int:
    """Return the Wounds of a drain: one from each enemy that the Grit cannot hold off."""
    return foes - foes * grit // drain if drain > grit else 0


def _reaches(intent: int, engaged: int) -> bool:
    return columns.INTENT_REACH[intent] in (intent_kinds.ANYWHERE, engaged)


def _land(game: Campaign, intent: int, beat: Beat, survivor: Survivor) -> None:
    """Note what an intent does to a survivor whom it reaches."""
    beat.falls_on |= 1 << survivor.seat
    beat.cause = causes.CAUSE_ENEMY + game.enemy
    kind, plain = columns.INTENT_KIND[intent], columns.INTENT_POWER[intent]
    power = plain * (2 if game.buff == elites.SWIFT else 1)
    foes = game.foes - beat.amount(changes.FELL)
    if kind == intent_kinds.WOUND:
        beat.note(survivor, changes.WOUND, power)
    elif kind == intent_kinds.DRAIN:
        _drain(beat, survivor, power, foes)
    elif kind == intent_kinds.AFFLICT:
        beat.note(survivor, changes.STATUS, plain * survivor.is_prone(plain))
    elif kind == intent_kinds.FORGET:
        beat.note(survivor, changes.LOSE_FOCUS, min(power, beat.cards(survivor)))
    elif kind == intent_kinds.DELAY:  # never the last AP, so a Collapse always has its warning
        beat.note(survivor, changes.LOSE_AP, min(power, beat.ap(survivor) - 1))
    elif kind == intent_kinds.STEAL:
        beat.note(survivor, changes.LOSE_FOOD, min(power, holdings.food(game, survivor)))
    elif kind == intent_kinds.CALL:
        beat.note(survivor, changes.FOE_CALLS, min(power, fight_balance.LARGEST_PACK - foes))
    elif foes == game.foes:  # the next of a pack is whole already
        beat.note(survivor, changes.FOE_MENDS, min(power, _resolve_lost(game, beat)))


def _drain(beat: Beat, survivor: Survivor, power: int, foes: int) -> None:
    drain = power * foes - survivor.effects[effects.ATTRITION_SHIELD]
    grit = beat.grit(survivor)
    beat.note(survivor, changes.LOSE_GRIT, min(drain, grit))
    beat.note(survivor, changes.WOUND, unheld(foes, drain, grit))


def _resolve_lost(game: Campaign, beat: Beat) -> int:
    most = guardian.bounds(game)[0] if game.rank() == ranks.GUARDIAN else game.full_resolve
    return most - game.resolve + beat.amount(changes.HIT)
