"""What a bot expects a whole fight to cost, in AP, from what the screens show of the enemy."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from core.survival.mechanics import bonuses, difficulty, guardian, intents, threats
from core.survival.moves import blows, combat
from core.survival.state import tables, world
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import Survivor
from core.survival.terms import (
    actions,
    balance,
    domains,
    effects,
    elites,
    geometry,
    intent_kinds,
    named_rows,
    tags,
)
from core.survival.terms.fight_balance import BEATS, OPENING, SECOND_FORM, THIRD_FORM
from host_sim.bots import judgement
from host_sim.bots.judgement import POINT, Temper

HOPELESS = 999.0
_AVERAGE_FOCUS = 4.2
_FRACTURE_PRIZE = 45
_GUARDIAN_PRIZE = 130
# What each kind of intent is worth avoiding, for each point of its strength.
_HARM = {
    intent_kinds.DRAIN: 0.7,
    intent_kinds.FORGET: 2.2,
    intent_kinds.DELAY: 1.0,
    intent_kinds.STEAL: 2.0,
    intent_kinds.MEND: 2.0,
    intent_kinds.CALL: 4.0,
}
_STATUS_HARM = 12.0


class Foe(NamedTuple):
    """An enemy as a player sees it."""

    enemy: int
    buff: int
    pack: int
    resolve: int  # of the one in front
    tile: int


class Plan(NamedTuple):
    """A way to win: its likely cost, who fights from which zone, and the hits that it needs."""

    cost: float
    seat: int
    engaged: bool
    hits: int


class _Means(NamedTuple):
    points: float
    ap: int


def waiting(game: Campaign, tile: int) -> Foe:
    """Return the enemy that waits on a tile."""
    enemy, buff = world.enemy(game, tile), world.buff(game, tile)
    extra = balance.JUGGERNAUT_RESOLVE if buff == elites.JUGGERNAUT else 0
    return Foe(enemy, buff, tables.ENEMY_PACK[enemy], threats.resolve_of(game, enemy) + extra, tile)


def prize(game: Campaign, temper: Temper, foe: Foe) -> int:
    """Return what a bot would pay to have an enemy dead."""
    if foe.enemy == named_rows.GUARDIAN:
        return _GUARDIAN_PRIZE
    if foe.tile >= geometry.FRACTURE:
        return _FRACTURE_PRIZE
    return temper.settled_prize if game.has_base else temper.map_prize


def _harm(survivor: Survivor, intent: int, standing: int) -> float:
    """Return what it is worth to stop an intent, at some point in a fight."""
    wound = judgement.wound_cost(survivor)
    if tables.INTENT_KIND[intent] == intent_kinds.WOUND:
        return tables.INTENT_POWER[intent] * wound
    if tables.INTENT_KIND[intent] == intent_kinds.AFFLICT:
        return _STATUS_HARM * survivor.is_prone(tables.INTENT_POWER[intent])
    if tables.INTENT_KIND[intent] != intent_kinds.DRAIN:
        return tables.INTENT_POWER[intent] * _HARM[tables.INTENT_KIND[intent]]
    drain = tables.INTENT_POWER[intent] * standing
    return (
        intents.unheld(standing, drain, survivor.grit) * wound
        or drain * _HARM[tables.INTENT_KIND[intent]]
    )


def best_plan(game: Campaign, temper: Temper, foe: Foe, rested: bool = False) -> Plan:
    """Return the cheapest way to win, as things stand or after a night's rest."""
    able = game.party if rested else judgement.survivors(game)
    if rested:
        points = sum(one.max_grit() + one.focus_points() * _AVERAGE_FOCUS for one in able)
    else:
        points = sum(one.grit + judgement.focus(one) for one in able)
    means = _Means(points, sum((one.max_ap() if rested else one.ap) - 1 for one in able))
    plans = [Plan(HOPELESS, game.seat, True, 1)]
    for survivor in able:
        # In a party, the fresh go first.
        spent = 0.0 if rested or len(able) == 1 else _weariness(survivor)
        for engaged, slot in _weapons(survivor):
            hits = _hits(game, foe, blows.damage(survivor, slot, engaged))
            cost = _estimate(game, temper, foe, survivor, (engaged, slot, hits), means)
            plans.append(Plan(cost + spent, survivor.seat, engaged, sum(hits)))
    return min(plans)


def _weariness(survivor: Survivor) -> float:
    lacking = max(0, 6 - judgement.points(survivor, domains.COMBAT))
    return lacking * 2 + (60 if survivor.ap <= BEATS + 1 else 0)


def _weapons(survivor: Survivor) -> list[tuple[bool, int]]:
    ways = [
        (bool(tables.ITEM_TAGS[item] & tags.MELEE), slot)
        for slot, item in judgement.kit_of(survivor)
        if bonuses.is_weapon(item)
    ]
    if not any(engaged for engaged, _ in ways):
        ways.append((True, actions.UNARMED))
    if survivor.effects[effects.BUILT_IN_GUN]:
        ways.append((False, actions.UNARMED))
    return ways


def _hits(game: Campaign, foe: Foe, damage: int) -> list[int]:
    """Return the hits that a fight needs, or that each of the Guardian's last forms does."""
    if foe.enemy != named_rows.GUARDIAN:
        rest = (foe.pack - 1) * ceil(threats.resolve_of(game, foe.enemy) / damage)
        return [ceil(foe.resolve / damage) + rest]
    edges = [foe.resolve] + [edge for edge in (SECOND_FORM, THIRD_FORM, 0) if edge < foe.resolve]
    return [ceil((top - foot) / damage) for top, foot in pairwise(edges)]


def _estimate(
    game: Campaign,
    temper: Temper,
    foe: Foe,
    survivor: Survivor,
    way: tuple[bool, int, list[int]],
    means: _Means,
) -> float:
    """Return the cheaper of racing it, and of foiling it before every other hit."""
    engaged, slot, stages = way
    hits = sum(stages)
    enemy_tags = tables.ENEMY_TAGS[foe.enemy]
    weapon = blows.weapon(survivor, slot)
    mask = (enemy_tags | world.tags(game, foe.tile)) & tags.SYNERGIES
    raised = sum(difficulty.surcharges(game, foe.tile)) + combat.party_tn(game, foe.enemy)
    if foe.enemy == named_rows.GUARDIAN:
        raised -= guardian.aid(game, survivor, 1)
    crowd = (foe.pack - 1) / 2 if enemy_tags & tags.PACK_TACTIC else 0
    zone = tags.MELEE if engaged else tags.RANGED
    short = tables.ENEMY_TN[foe.enemy] + raised + crowd
    short -= judgement.bonus(survivor, domains.COMBAT, mask | zone, weapon)
    known = tables.column("enemies.intents", foe.enemy)
    foil_short = threat = guard = 0.0
    for intent in known:
        trigger = 1 << tables.INTENT_TRIGGER[intent]
        bonus = judgement.bonus(survivor, difficulty.domain_of(trigger), mask | trigger)
        foil_short += (tables.INTENT_TN[intent] + raised - bonus) / len(known)
        guard += intents.guard(intent) / len(known)
        if tables.INTENT_REACH[intent] in (engaged, intent_kinds.ANYWHERE):
            threat += _harm(survivor, intent, (foe.pack + 1) // 2) / len(known)
    threat *= 2 if foe.buff == elites.SWIFT else 1
    wound = judgement.wound_cost(survivor)
    miss = wound * (2 if foe.buff == elites.VICIOUS else 1) if engaged else 2.0
    each = (2 if foe.buff == elites.SHIELDED else 1) + bool(survivor.status & tags.EXHAUSTED)
    if not engaged and enemy_tags & tags.AGGRESSIVE:
        each += 3 if enemy_tags & tags.TRACKING else 1
    fighting = bool(game.foes)
    steps = len(stages) - 1 if engaged else 0
    if bool(survivor.engaged if fighting else enemy_tags & tags.AGGRESSIVE) != engaged:
        steps += 1 if engaged else 8 if enemy_tags & tags.TRACKING else 3
    head_start = fighting and bool(game.opening)
    foils = max(0, sum(ceil(count * each / 2) for count in stages) - head_start)
    lives = _lives(game, survivor)
    costs = [HOPELESS]
    for tries, need in ((0, short + guard), (foils, short - OPENING)):
        wanted = hits * max(0, need) + tries * max(0, foil_short)
        share = min(1, means.points * 0.85 / wanted) if wanted and temper.spends else 0
        hit = temper.chance(survivor, need, need * share)
        foiled = temper.chance(survivor, foil_short, foil_short * share) if tries else 1
        if not (hit and foiled):
            continue
        attacks, bars = hits / hit, tries / foiled
        ap = max(attacks * each + steps + bars, bars * BEATS + 1)
        landed = bars - tries if tries else (ap - 1) // BEATS
        losses = (attacks - hits) * miss + landed * threat
        if weapon and not engaged:
            losses += 10 * max(0, attacks - hits - survivor.pack.uses[slot] + 0.5)
        if ap <= means.ap + 1 and losses / wound <= lives * 0.8:
            costs.append(ap + wanted * share * POINT * 0.6 + losses)
    return min(costs)


def _lives(game: Campaign, survivor: Survivor) -> int:
    kit = judgement.kit_of(survivor)
    armor = sum(survivor.pack.uses[at] for at, item in kit if tables.ITEM_TAGS[item] & tags.ARMOR)
    return armor + sum(one.health() - 1 for one in game.party)
