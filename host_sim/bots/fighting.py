"""A bot's fights: forecasts each way of winning one, and takes the cheapest or gets away."""

from math import ceil
from typing import NamedTuple

from core.survival import rules
from core.survival.mechanics import checks, difficulty
from core.survival.moves import combat, use_item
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
    item_uses,
    named_rows,
    tags,
    tile_marks,
)
from host_sim.bots import judgement
from host_sim.bots.judgement import POINT, Move, Temper

HOPELESS = 999.0
_AVERAGE_FOCUS = 4.2
_FRACTURE_PRIZE = 30
_GUARDIAN_PRIZE = 90


class Foe(NamedTuple):
    """An enemy as a player sees it."""

    enemy: int
    buff: int
    count: int  # type: ignore[assignment]
    resolve: int  # of the one in front
    tile: int


class Plan(NamedTuple):
    """A way to win, and its forecast cost in AP."""

    cost: float
    seat: int
    engaged: bool
    slot: int


def waiting(game: Campaign, tile: int) -> Foe:
    """Return the enemy that waits on a tile."""
    enemy, buff = world.enemy(game, tile), world.buff(game, tile)
    extra = balance.JUGGERNAUT_RESOLVE if buff == elites.JUGGERNAUT else 0
    return Foe(enemy, buff, tables.ENEMY_PACK[enemy], _resolve(game, enemy) + extra, tile)


def prize(game: Campaign, temper: Temper, foe: Foe) -> int:
    """Return what a bot would pay to have an enemy dead."""
    if foe.enemy == named_rows.GUARDIAN:
        return _GUARDIAN_PRIZE
    if foe.tile >= geometry.FRACTURE:
        return _FRACTURE_PRIZE
    return temper.settled_prize if game.has_base else temper.map_prize


def best_plan(game: Campaign, temper: Temper, foe: Foe, rested: bool = False) -> Plan:
    """Return the cheapest way to win, as things stand or after a night's rest."""
    able = game.party if rested else judgement.survivors(game)
    if rested:
        grit = sum(survivor.max_grit() for survivor in able)
        focus = sum(survivor.focus_points() for survivor in able) * _AVERAGE_FOCUS
    else:
        grit = sum(survivor.grit for survivor in able)
        focus = sum(judgement.focus(survivor) for survivor in able)
    ap = sum((survivor.max_ap() if rested else survivor.ap) - 1 for survivor in able)
    plans = [Plan(HOPELESS, game.seat, True, actions.UNARMED)]
    for survivor in able:
        # In a party, the fresh go first.
        spent = 0.0 if rested or len(able) == 1 else _weariness(game, survivor)
        for engaged, slot in _weapons(survivor):
            cost = _forecast(game, temper, foe, survivor, engaged, slot, (grit, focus, ap))
            plans.append(Plan(cost + spent, survivor.seat, engaged, slot))
    return min(plans)


def answer(game: Campaign, temper: Temper) -> Move:
    """Return the move for a fight."""
    foe = Foe(game.enemy, game.buff, game.foes, game.resolve, game.here)
    plan = best_plan(game, temper, foe)
    actor = game.actor
    gear = {use_item.ITEM_USE[item]: slot for slot, item in judgement.kit_of(actor)}
    hard = plan.cost > 12 and (foe.tile >= geometry.FRACTURE or plan.cost < 25)
    if item_uses.GRIT in gear and hard and actor.grit < 3:
        stim = actions.USE, gear[item_uses.GRIT]
        if not rules.refusal(game, *stim):
            return stim
    if item_uses.BLAST in gear and hard and game.resolve >= 4 and actor.ap > 1:
        return actions.USE, gear[item_uses.BLAST]
    fighter = game.survivors[plan.seat]
    if plan.cost < prize(game, temper, foe) + _flight_cost(game):
        if fighter.engaged != plan.engaged:
            return _as(game, fighter, (actions.REPOSITION, 0))
        return _as(game, fighter, (actions.ATTACK, plan.slot))
    for survivor in judgement.survivors(game):
        if survivor.engaged:
            if item_uses.ESCAPE in gear:
                return actions.USE, gear[item_uses.ESCAPE]
            return _as(game, survivor, (actions.REPOSITION, 0))
    last_out = max(game.party, key=lambda one: (one.ap >= balance.CONCEDE_AP, one.grit, -one.seat))
    return _as(game, last_out, (actions.CONCEDE, 0))


def _as(game: Campaign, survivor: Survivor, move: Move) -> Move:
    return move if survivor is game.actor else (actions.SWITCH, survivor.seat)


def _weariness(game: Campaign, survivor: Survivor) -> float:
    lacking = max(0, 12 - judgement.points(survivor, domains.COMBAT))
    exposed = 8 if survivor.grit < game.foes else 0
    return lacking * 0.8 + exposed + (HOPELESS if survivor.ap < 3 else 0)


def _resolve(game: Campaign, enemy: int) -> int:
    resolve = tables.ENEMY_RESOLVE[enemy]
    if enemy == named_rows.GUARDIAN:
        return resolve
    return (resolve + game.actor.effects[effects.ENEMY_RESOLVE]) * len(game.party)


def _weapons(survivor: Survivor) -> list[tuple[bool, int]]:
    found = {}
    for slot, item in reversed(judgement.kit_of(survivor)):
        if checks.is_weapon(item):
            found[item] = bool(tables.ITEM_TAGS[item] & tags.MELEE), slot
    ways = list(found.values())
    if not any(
        melee and not tables.ITEM_TAGS[item] & tags.LOUD for item, (melee, _) in found.items()
    ):
        ways.append((True, actions.UNARMED))
    if survivor.effects[effects.BUILT_IN_GUN]:
        ways.append((False, actions.UNARMED))
    return ways


def _forecast(
    game: Campaign,
    temper: Temper,
    foe: Foe,
    survivor: Survivor,
    engaged: bool,
    slot: int,
    means: tuple[int, float, int],
) -> float:
    grit, focus, ap = means
    enemy_tags = tables.ENEMY_TAGS[foe.enemy]
    weapon = combat.weapon(survivor, slot)
    damage = combat.damage(survivor, slot, engaged)
    hits = ceil(foe.resolve / damage) + (foe.count - 1) * ceil(_resolve(game, foe.enemy) / damage)
    standing = (foe.count + 1) / 2
    mask = (enemy_tags | world.tags(game, foe.tile)) & tags.SYNERGIES
    mask |= tags.MELEE if engaged else tags.RANGED
    tn = combat.ENEMY_TN[foe.enemy] + sum(difficulty.surcharges(game, foe.tile))
    tn += combat.party_tn(game, foe.enemy)
    crowd = standing - 1 if enemy_tags & tags.PACK_TACTIC else 0
    short = tn + crowd - judgement.bonus(survivor, domains.COMBAT, mask, weapon)
    each = (2 if foe.buff == elites.SHIELDED else 1) + bool(survivor.status & tags.EXHAUSTED)
    if not engaged and enemy_tags & tags.AGGRESSIVE:
        each *= 2
    drain = standing * (2 if foe.buff == elites.SWIFT else 1) / balance.ATTRITION_AP
    pool = min(max(0, grit - hits * each * drain * 1.2) + focus * 0.85, hits * max(0, short))
    chance = temper.chance(survivor, short, pool / hits)
    if not chance:
        return HOPELESS
    attacks = hits / chance
    in_place = bool(survivor.engaged) == engaged if game.foes else not engaged
    spent = attacks * each + (
        0 if in_place else 1 if engaged or not enemy_tags & tags.TRACKING else 8
    )
    misses = attacks - hits
    wounds = max(0, (spent - 1) * drain - grit)
    extra = 0.0
    if engaged:
        wounds += misses * (2 if foe.buff == elites.VICIOUS else 1)
        extra = min(misses, 1) * 8 * bool(combat.ENEMY_STATUS[foe.enemy])
    elif weapon:
        extra = misses + 10 * max(0, misses - survivor.pack.uses[slot] + 0.5)
    if tables.ITEM_TAGS[weapon] & tags.LOUD and not (game.noise and game.foes):
        extra += min(misses, 1) * 8
    armor = sum(
        survivor.pack.uses[at]
        for at, item in judgement.kit_of(survivor)
        if tables.ITEM_TAGS[item] & tags.ARMOR
    )
    lives = armor + sum(judgement.health(one) - 1 for one in game.party)
    if spent > ap or wounds > lives * 0.8:
        return HOPELESS
    return spent + pool * POINT * 0.6 + wounds * judgement.wound_cost(survivor) + extra


def _flight_cost(game: Campaign) -> float:
    cost = float(balance.CONCEDE_AP)
    enemy_tags = tables.ENEMY_TAGS[game.enemy]
    for survivor in game.party:
        if survivor.engaged:
            cost += 7 if combat.tracked(game, survivor) else 1.5
    if enemy_tags & tags.AGGRESSIVE and game.tempo == balance.ATTRITION_AP - 1:
        cost += 2
    sturdiest = max(game.party, key=lambda survivor: survivor.grit)
    wounds = max(0, combat.drain(game, sturdiest) - sturdiest.grit)
    wounds += sturdiest.ap < balance.CONCEDE_AP
    # A cleared or half-worked tile is worth more than one that was only just found.
    invested = 4 * bool(world.marked(game, game.here, tile_marks.CLEARED))
    return cost + invested + wounds * judgement.wound_cost(sturdiest)
