"""A bot's fights: it reads the intent, and weighs a hit against a foil, a step or flight."""

from core.survival import rules
from core.survival.mechanics import ap_costs, guardian, intents
from core.survival.moves import blows, combat
from core.survival.state import tables
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import Survivor, bits
from core.survival.terms import actions, domains, intent_kinds, item_uses, named_rows, refusals
from core.survival.terms.fight_balance import BEATS, OPENING
from host_sim.bots import judgement
from host_sim.bots.fight_forecast import HOPELESS, Foe, Plan, best_plan, harm, prize, waiting
from host_sim.bots.judgement import POINT, Move, Temper

__all__ = ["HOPELESS", "answer", "best_plan", "concedes", "only_attacks", "prize", "waiting"]

_STEP = actions.REPOSITION, 0
_TOOL_USE = 1.2


def answer(game: Campaign, temper: Temper) -> Move:
    """Return the move for a fight."""
    plan = best_plan(game, temper, _facing(game))
    if move := _leave_or_pass(game, temper, plan):
        return move
    return _gear(game, plan) or _read_the_beat(game, temper, plan)


def only_attacks(game: Campaign, temper: Temper) -> Move:
    """Return the same move, but with an attack in place of any answer to an intent."""
    plan = best_plan(game, temper, _facing(game))
    if move := _leave_or_pass(game, temper, plan):
        return move
    return _STEP if game.actor.engaged != plan.engaged else _attack(game, temper, plan)[1]


def concedes(game: Campaign, temper: Temper) -> Move:
    """Return the way out of any fight but the Guardian's."""
    return answer(game, temper) if game.enemy == named_rows.GUARDIAN else _leave(game)


def _leave_or_pass(game: Campaign, temper: Temper, plan: Plan) -> Move | None:
    if plan.cost >= prize(game, temper, _facing(game)) + _flight_cost(game):
        return _leave(game)
    return None if plan.seat == game.seat else (actions.SWITCH, plan.seat)


def _facing(game: Campaign) -> Foe:
    return Foe(game.enemy, game.buff, game.foes, game.resolve, game.here)


def _read_the_beat(game: Campaign, temper: Temper, plan: Plan) -> Move:
    actor = game.actor
    intent = intents.current(game)
    threat = harm(actor, intent, intents.strength(game, intent, actor))
    if intent.kind == intent_kinds.MEND and game.resolve == game.full_resolve:
        threat = 0
    here = threat * intent.reaches(actor)
    # A foil is worth the harm that it stops, and the easier hits that follow.
    risk, foil = _effort(game, temper, plan, actions.FOIL, 0, here + 3 + 1.5 * min(plan.hits, 2))
    last_beat = game.tempo + ap_costs.price(game, actor, actions.ATTACK) >= BEATS
    if actor.engaged != plan.engaged:
        there = threat * (intent.reach != actor.engaged)
        return (
            _STEP
            if (there <= here and (there == 0 or not last_beat)) or (game.opening and not last_beat)
            else foil
        )
    cost, attack = _attack(game, temper, plan)
    no_time = ap_costs.price(game, actor, actions.FOIL) >= actor.ap
    if no_time or (_ends_it(game) and (cost < 4 or game.opening)):
        return attack
    if not last_beat:
        easier = 0 if game.opening else (OPENING + intent.guard) * POINT
        worth_a_beat = 4.5 if plan.hits <= BEATS - game.tempo else 3.5
        return attack if easier <= 1.5 or cost <= worth_a_beat else foil
    if (
        here
        and intent.reach != intent_kinds.ANYWHERE
        and risk > 4
        and not combat.tracked(game, actor)
    ):
        return _STEP
    return attack if not here and cost <= 2.5 else foil


def _ends_it(game: Campaign) -> bool:
    """Say whether one hit would end the fight, or the Guardian's form."""
    least = guardian.bounds(game)[1] if game.enemy == named_rows.GUARDIAN else 0
    damage = blows.damage(game.actor, combat.handiest(game))
    return game.foes == 1 and game.resolve - damage <= least


def _attack(game: Campaign, temper: Temper, plan: Plan) -> tuple[float, Move]:
    actor = game.actor
    miss = judgement.wound_cost(actor) * blows.counter_wounds(game) if actor.engaged else 3
    return _effort(game, temper, plan, actions.ATTACK, combat.handiest(game), miss + 2)


def _effort(
    game: Campaign, temper: Temper, plan: Plan, action: int, slot: int, stake: float
) -> tuple[float, Move]:
    """Choose between a bare draw and going all out, and say what the choice should cost."""
    unaided, check = combat.preview(game, action, slot)
    wins, left = check.odds()
    points = check.grit + sum(check.worth(card) for card in bits(check.cards))
    bare = (1 - unaided / left) * stake, (action, slot + actions.AT_ONCE)
    if wins == unaided or not temper.spends:
        return bare
    held = judgement.points(game.actor, domains.COMBAT)
    scarcity = min(2, max(1, 5 * plan.hits / max(1, held)))
    price = points * POINT * scarcity + check.tools.bit_count() * _TOOL_USE
    all_out = price + (1 - wins / left) * stake, (action, slot + actions.AT_ONCE + actions.ALL_OUT)
    return min(bare, all_out) if temper.draws else all_out


def _gear(game: Campaign, plan: Plan) -> Move | None:
    if plan.cost < 14 or game.actor.ap < 3:
        return None
    gear = _gadgets(game.actor)
    if item_uses.GRIT in gear and game.actor.grit < 3:
        stim = actions.USE, gear[item_uses.GRIT]
        if not rules.refusal(game, *stim):
            return stim
    if item_uses.BLAST in gear and game.resolve >= 4 and not game.opening:
        return actions.USE, gear[item_uses.BLAST]
    return None


def _gadgets(survivor: Survivor) -> dict[int, int]:
    return {tables.ITEM_USE[item]: slot for slot, item in judgement.kit_of(survivor)}


def _runner(game: Campaign) -> Survivor:
    """Return who would lead a flight. It is the same whoever holds the turn."""
    return max(game.party, key=lambda one: (min(one.ap, 5), judgement.health(one), -one.seat))


def _escape(game: Campaign) -> tuple[Survivor, int] | None:
    for survivor in game.party:
        if item_uses.ESCAPE in (gear := _gadgets(survivor)):
            return survivor, gear[item_uses.ESCAPE]
    return None


def _trapped(game: Campaign) -> bool:
    return rules.refusal(game, actions.CONCEDE) == refusals.NO_ESCAPE


def _leave(game: Campaign) -> Move:
    close = [survivor for survivor in game.party if survivor.engaged]
    who, move = (close[0], _STEP) if close else (_runner(game), (actions.CONCEDE, 0))
    if (close or _trapped(game)) and (escape := _escape(game)):
        who, move = escape[0], (actions.USE, escape[1])
    return move if who is game.actor else (actions.SWITCH, who.seat)


def _flight_cost(game: Campaign) -> float:
    if _trapped(game):
        return 0 if _escape(game) else 2 * HOPELESS
    runner = _runner(game)
    cost = float(ap_costs.price(game, runner, actions.CONCEDE))
    if runner.ap < cost:
        cost += judgement.wound_cost(runner)
    intent = intents.current(game)
    if intents.follows(intent):
        cost += harm(runner, intent, intents.strength(game, intent, runner))
    for survivor in game.party:
        if survivor.engaged:
            cost += 9 if combat.tracked(game, survivor) else 2
    return cost
