"""What a bot expects a whole fight to cost, in AP, from what the screens show of the enemy."""

from math import ceil
from typing import NamedTuple

from core.survival.mechanics import bonuses, difficulty, guardian, intents, threats
from core.survival.moves import blows, fight_checks
from core.survival.state import columns, hunter, tables, world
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
    ranks,
    tags,
)
from core.survival.terms.fight_balance import (
    BEATS,
    FORM_INTENTS,
    FORMS,
    SECOND_FORM,
    THIRD_FORM,
)
from host_sim.bots import fight_model, judgement
from host_sim.bots.fight_model import HOPELESS, Blow, Intent, Model, Spot, Stage
from host_sim.bots.judgement import Temper

_AVERAGE_FOCUS = 5.0  # with what its suit may earn
_FRACTURE_PRIZE = 45
_GUARDIAN_PRIZE = 170
_PART_PRIZE = 70
_AP_A_HIT = 2.2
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
    is_open: bool = False


class Plan(NamedTuple):
    """A way to win: its likely cost, and who fights."""

    cost: float
    seat: int


def waiting(game: Campaign, tile: int, where: int | None = None) -> Foe:
    """Return the enemy that waits on a tile, or as it would be `where` it is going."""
    enemy, buff = world.enemy(game, tile), world.buff(game, tile)
    resolve = threats.resolve_of(game, enemy) + balance.JUGGERNAUT_RESOLVE * (
        buff == elites.JUGGERNAUT
    )
    foe = Foe(enemy, buff, columns.ENEMY_PACK[enemy], resolve, tile if where is None else where)
    is_snared = columns.ENEMY_RANK[enemy] == ranks.HUNTER and hunter.is_snared(game, foe.tile)
    return snared(game, foe) if is_snared else foe


def snared(game: Campaign, foe: Foe) -> Foe:
    """Return a hunter as a trap would leave it."""
    return foe._replace(resolve=max(1, foe.resolve - threats.snare_damage(game)), is_open=True)


def prize(game: Campaign, temper: Temper, foe: Foe) -> int:
    """Return what a bot would pay to have an enemy dead."""
    if columns.ENEMY_RANK[foe.enemy] == ranks.GUARDIAN:
        return _GUARDIAN_PRIZE
    if columns.ENEMY_RANK[foe.enemy] or world.holds_prize(game, foe.tile):
        return _PART_PRIZE
    if foe.tile >= geometry.FRACTURE:
        return _FRACTURE_PRIZE
    return temper.settled_prize if game.has_base else temper.map_prize


def _harm(survivor: Survivor, intent: int, standing: int) -> float:
    """Return what it is worth to stop an intent, at some point in a fight."""
    wound = judgement.wound_cost(survivor)
    if columns.INTENT_KIND[intent] == intent_kinds.WOUND:
        return columns.INTENT_POWER[intent] * wound
    if columns.INTENT_KIND[intent] == intent_kinds.AFFLICT:
        return _STATUS_HARM * survivor.is_prone(columns.INTENT_POWER[intent])
    if columns.INTENT_KIND[intent] != intent_kinds.DRAIN:
        return columns.INTENT_POWER[intent] * _HARM[columns.INTENT_KIND[intent]]
    drain = max(
        0, columns.INTENT_POWER[intent] * standing - survivor.effects[effects.ATTRITION_SHIELD]
    )
    return (drain + wound * bool(drain)) / 2


def best_plan(game: Campaign, temper: Temper, foe: Foe, rested: bool = False) -> Plan:
    """Return the cheapest way to win, as things stand or after a night's rest."""
    able = game.party if rested else judgement.survivors(game)
    if rested:
        points = sum(one.max_grit() + one.focus_points() * _AVERAGE_FOCUS for one in able)
    else:
        points = sum(judgement.means(one) for one in able)
    ap = sum(one.max_ap() if rested else one.ap for one in able)
    plans = [Plan(HOPELESS, game.seat)]
    for survivor in able:
        model = model_of(game, temper, foe, survivor)
        start = spot_of(game, model, foe, survivor)
        cost = fight_model.cost(model, start, points)
        least_ap = _AP_A_HIT * (_hits(model, start) - 1) + model.attack_ap
        bearable = (_lives(game, survivor) + 1) * judgement.wound_cost(survivor) + least_ap
        if least_ap <= ap and cost <= bearable:
            # In a party, the fresh go first.
            cost += 0.0 if rested or len(able) == 1 else _weariness(survivor)
            plans.append(Plan(cost, survivor.seat))
    return min(plans)


def spot_of(game: Campaign, model: Model, foe: Foe, survivor: Survivor) -> Spot:
    """Return how the fight stands, or how it would begin."""
    stage, left = stage_of(model, foe.pack, foe.resolve)
    if game.foes:
        bar = game.bar % len(model.stages[stage].intents)
        return Spot(stage, left, game.tempo, bar, bool(game.opening), bool(survivor.engaged))
    is_open = foe.is_open or bool(survivor.effects[effects.AMBUSH])
    return Spot(stage, left, 0, 0, is_open, model.pulls)


def stage_of(model: Model, standing: int, resolve: int) -> tuple[int, int]:
    """Return which of a model's stages is being fought, and the Resolve that is left in it."""
    if not model.has_forms:
        return standing - 1, resolve
    stage = (resolve > THIRD_FORM) + (resolve > SECOND_FORM)
    return stage, resolve - (0, THIRD_FORM, SECOND_FORM)[stage]


def _weariness(survivor: Survivor) -> float:
    lacking = max(0, 6 - judgement.points(survivor, domains.COMBAT))
    return lacking * 2 + (60 if survivor.ap <= BEATS + 1 else 0)


def _hits(model: Model, spot: Spot) -> int:
    damage = max(blow.damage for blow in model.stages[0].blows)
    later = sum(ceil(stage.resolve / damage) for stage in model.stages[: spot.stage])
    return later + ceil(spot.resolve / damage)


def model_of(game: Campaign, temper: Temper, foe: Foe, survivor: Survivor) -> Model:
    """Return a fight as one survivor would find it."""
    enemy_tags, perks = columns.ENEMY_TAGS[foe.enemy], survivor.effects
    mask = (enemy_tags | world.tags(game, foe.tile)) & tags.SYNERGIES
    raised = sum(difficulty.surcharges(game, foe.tile)) + fight_checks.party_tn(game, foe.enemy)
    back_off = (
        balance.TRACKING_TN
        + raised
        - judgement.bonus(survivor, domains.FINESSE, mask | tags.MOBILITY)
    )
    rows = tables.column("enemies.intents", foe.enemy)
    has_forms = columns.ENEMY_RANK[foe.enemy] == ranks.GUARDIAN
    stages = []
    if has_forms:
        resolves = 0, SECOND_FORM - THIRD_FORM, THIRD_FORM
        for form in reversed(range(FORMS)):
            own = rows[form * FORM_INTENTS :][:FORM_INTENTS]
            eased = raised - guardian.aid(game, survivor, form)
            stages.append(_stage(foe._replace(resolve=resolves[form]), survivor, mask, eased, own))
    else:
        if game.has_base and foe.tile == game.base:
            raised -= fight_checks.home_aid(game)
        whole = threats.resolve_of(game, foe.enemy)
        for standing in range(1, max(foe.pack, columns.ENEMY_PACK[foe.enemy]) + 1):
            stages.append(
                _stage(foe._replace(pack=standing, resolve=whole), survivor, mask, raised, rows)
            )
    return Model(
        tuple(stages),
        has_forms,
        survivor.focus_points() * _AVERAGE_FOCUS * has_forms,
        bool(enemy_tags & tags.AGGRESSIVE),
        (2 if foe.buff == elites.SHIELDED else 1) + bool(survivor.status & tags.EXHAUSTED),
        back_off if enemy_tags & tags.TRACKING and not perks[effects.UNTRACKED] else 0,
        bool(perks[effects.SIDESTEP]),
        perks[effects.RIPOSTE],
        perks[effects.CHANCE_DRAW],
        temper.spends,
        temper.draws,
    )


def _stage(foe: Foe, survivor: Survivor, mask: int, raised: int, rows: bytes) -> Stage:
    listed = []
    for row in rows:
        trigger = 1 << columns.INTENT_TRIGGER[row]
        bonus = judgement.bonus(survivor, difficulty.domain_of(trigger), mask | trigger)
        harm = round(_harm(survivor, row, foe.pack) * (2 if foe.buff == elites.SWIFT else 1))
        short = columns.INTENT_TN[row] + raised - bonus
        weakness, reach = columns.INTENT_WEAKNESS[row], columns.INTENT_REACH[row]
        listed.append(Intent(weakness, reach, intents.guard(row), short, harm))
    crowd = foe.pack - 1 if columns.ENEMY_TAGS[foe.enemy] & tags.PACK_TACTIC else 0
    need = columns.ENEMY_TN[foe.enemy] + raised + crowd
    far, close = (_blow(foe, survivor, mask, need, engaged) for engaged in (False, True))
    return Stage(foe.resolve, (far, close), tuple(listed))


def _blow(foe: Foe, survivor: Survivor, mask: int, need: int, engaged: bool) -> Blow:
    zone = tags.MELEE if engaged else tags.RANGED
    kit = judgement.kit_of(survivor)
    slots = [at for at, item in kit if bonuses.is_weapon(item) and columns.ITEM_TAGS[item] & zone]
    if engaged or survivor.effects[effects.BUILT_IN_GUN]:
        slots.append(actions.UNARMED)
    ways = [Blow(0, 0, 0)]
    for slot in slots:
        weapon = blows.weapon(survivor, slot)
        if engaged:
            miss = judgement.wound_cost(survivor) * (2 if foe.buff == elites.VICIOUS else 1)
        else:  # the last shot is worth more than the first
            miss = 1 + 9 / survivor.pack.uses[slot] if weapon else 0
        short = need - judgement.bonus(survivor, domains.COMBAT, mask | zone, weapon)
        ways.append(Blow(blows.damage(survivor, slot, engaged), short, round(miss)))
    return max(ways, key=lambda way: (bool(way.damage), 2 * way.damage - way.short))


def _lives(game: Campaign, survivor: Survivor) -> int:
    kit = judgement.kit_of(survivor)
    armor = sum(survivor.pack.uses[at] for at, item in kit if columns.ITEM_TAGS[item] & tags.ARMOR)
    return armor + sum(one.health() - 1 for one in game.party)
