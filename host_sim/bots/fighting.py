"""A bot's fights: it reads the intent, and weighs a hit against a foil, a step or flight."""

from typing import NamedTuple

from core.survival import rules
from core.survival.mechanics import ap_costs, intents
from core.survival.moves import combat
from core.survival.state import tables
from core.survival.state.campaign import Campaign
from core.survival.state.forecast import Forecast
from core.survival.state.survivor import Survivor
from core.survival.terms import (
    actions,
    balance,
    cautions,
    changes,
    domains,
    item_uses,
    named_rows,
    refusals,
)
from core.survival.terms.fight_balance import BEATS, OPENING
from host_sim.bots import judgement, pricing
from host_sim.bots.fight_plans import HOPELESS, Foe, Plan, best_plan, prize, waiting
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
    return _STEP if game.actor.engaged != plan.engaged else _attack(game, temper, plan).move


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
    here = -pricing.worth(game, rules.looming(game))
    # A foil is worth the easier hits that follow, beside the harm that it stops.
    foil = _effort(game, temper, plan, actions.FOIL, 0, 3 + 1.5 * min(plan.hits, 2))
    step = rules.forecast(game, *_STEP)
    there = -pricing.worth(game, rules.looming(game, step.success))
    if actor.engaged != plan.engaged:
        last_beat = step.success.beat
        safe = there <= here and (there == 0 or not last_beat)
        return _STEP if safe or (game.opening and not last_beat) else foil.move
    attack = _attack(game, temper, plan)
    no_time = cautions.COLLAPSE in foil.forecast.cautions
    hit = attack.forecast.success
    ends_it = hit.amount(changes.WIN) or hit.amount(changes.NEW_FORM)
    if no_time or (ends_it and (attack.cost < 4 or game.opening)):
        return attack.move
    if not any(outcome.beat for outcome in attack.forecast.outcomes()):
        easier = 0 if game.opening else (OPENING + intents.guard(intents.current(game))) * POINT
        worth_a_beat = 4.5 if plan.hits <= BEATS - game.tempo else 3.5
        return attack.move if easier <= 1.5 or attack.cost <= worth_a_beat else foil.move
    if here and not there and foil.cost > 4 and not step.opens:
        return _STEP
    return attack.move if not here and attack.cost <= 2.5 else foil.move


class _Effort(NamedTuple):
    cost: float
    move: Move
    forecast: Forecast


def _attack(game: Campaign, temper: Temper, plan: Plan) -> _Effort:
    return _effort(game, temper, plan, actions.ATTACK, combat.handiest(game), 2)


def _effort(
    game: Campaign, temper: Temper, plan: Plan, action: int, slot: int, gain: float
) -> _Effort:
    """Choose between a bare draw and going all out, and say what the choice should cost."""
    arg = slot + actions.AT_ONCE
    bare, best = rules.extremes(game, action, arg)
    unaided = _Effort(_risk(game, bare, gain), (action, arg), bare)
    if best is bare or not temper.spends:
        return unaided
    tools = best.price.amount(changes.WEAR)
    held = judgement.points(game.actor, domains.COMBAT)
    scarcity = min(2, max(1, 5 * plan.hits / max(1, held)))
    points = best.total - bare.total - tools * balance.SYNERGY
    cost = points * POINT * scarcity + tools * _TOOL_USE + _risk(game, best, gain)
    # Grit that is spent no longer holds off a drain.
    cost += max(0, pricing.worth(game, bare.success.beat) - pricing.worth(game, best.success.beat))
    all_out = _Effort(cost, (action, arg + actions.ALL_OUT), best)
    return unaided if temper.draws and unaided.cost <= cost else all_out


def _risk(game: Campaign, forecast: Forecast, gain: float) -> float:
    """Return what failing is expected to cost, over succeeding."""
    failure = forecast.failure
    if not failure:
        return 0
    loss = gain - pricing.worth(game, failure)
    if forecast.action == actions.FOIL:
        loss -= pricing.worth(game, failure.beat)
    return (1 - forecast.wins / forecast.draws) * loss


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
    return max(game.party, key=lambda one: (min(one.ap, 5), one.health(), -one.seat))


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
    cost -= pricing.worth(game, intents.parting_blow(game, None, runner))
    for survivor in game.party:
        if survivor.engaged:
            cost += 9 if combat.tracked(game, survivor) else 2
    return cost
