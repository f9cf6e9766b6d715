"""A bot's fights: it prices each move's forecast, and the fight that the move would leave."""

from core.survival import rules
from core.survival.mechanics import ap_costs, checks, intents, threats
from core.survival.mechanics.checks import Check
from core.survival.moves import combat, fight_checks
from core.survival.state import columns, world
from core.survival.state.campaign import Campaign
from core.survival.state.forecast import Forecast, Outcome
from core.survival.state.survivor import Survivor, bits
from core.survival.terms import (
    actions,
    changes,
    item_uses,
    ranks,
)
from core.survival.terms.fight_balance import BEATS
from host_sim.bots import fight_model, fight_plans, hand, judgement, pricing
from host_sim.bots.fight_model import PRESS, SPARE_POINT, Model, Spot
from host_sim.bots.fight_plans import Foe
from host_sim.bots.judgement import Move, Temper

_STEP = actions.REPOSITION, 0
_WAIT = actions.WAIT, 0
_TOOL_USE = 1.2
_TROUBLE = 0.4  # of picking a card by hand
_GEAR_USE = 6.0
_NEW_CARD = 5  # points
_LOST_FIGHT = 25.0  # beside the Wound of a Collapse


def answer(game: Campaign, temper: Temper) -> Move:
    """Return the move for a fight."""
    if move := _leave_or_pass(game, temper):
        return move
    moves = [
        *_attacks(game, temper),
        *_ways(game, temper, actions.FOIL, 0),
        _STEP,
        _WAIT,
        *_gear(game),
    ]
    return _best(game, temper, moves)


def only_attacks(game: Campaign, temper: Temper) -> Move:
    """Return the same move, but with an attack in place of any answer to an intent."""
    return _leave_or_pass(game, temper) or _best(game, temper, _attacks(game, temper) or [_STEP])


def answers_then_hits(game: Campaign, temper: Temper) -> Move:
    """Return the same move, but in one rhythm: answer each third beat, and hit in between."""
    if move := _leave_or_pass(game, temper):
        return move
    is_due = game.tempo == BEATS - 1 or not (game.bar or game.opening)
    moves = _ways(game, temper, actions.FOIL, 0) if is_due else _attacks(game, temper)
    return _best(game, temper, moves or [_STEP])


def concedes(game: Campaign, temper: Temper) -> Move:
    """Return the way out of any fight but the Guardian's."""
    return answer(game, temper) if game.rank() == ranks.GUARDIAN else _leave(game)


def _leave_or_pass(game: Campaign, temper: Temper) -> Move | None:
    plan = fight_plans.best_plan(game, temper, _facing(game))
    if plan.cost >= fight_plans.prize(game, temper, _facing(game)) + _flight_cost(game):
        return _leave(game)
    return None if plan.seat == game.seat else (actions.SWITCH, plan.seat)


def _facing(game: Campaign) -> Foe:
    return Foe(game.enemy, game.buff, game.foes, game.resolve, game.here)


def _attacks(game: Campaign, temper: Temper) -> list[Move]:
    slot = combat.handiest(game)
    is_armed = not rules.refusal(game, actions.ATTACK, slot)
    return _ways(game, temper, actions.ATTACK, slot) if is_armed else []


def _ways(game: Campaign, temper: Temper, action: int, slot: int) -> list[Move]:
    """Return the payments worth weighing for a check."""
    bare = slot + actions.AT_ONCE
    if not temper.spends:
        return [(action, bare)]
    picks = {0}
    if temper.picks_cards and any(game.actor.hand):
        check = Check(game, 0, fight_checks.challenge(game, action, slot))
        matching = hand.matching(check)
        for count in range(len(matching) + 1):
            picked = sum(1 << at for at in matching[:count])
            sure = hand.cheapest_sure(check, check.tn - check.free, picked)
            picks |= {picked, sure[1] if sure else 0}
    extras = (0, actions.ALL_OUT) if temper.draws else (actions.ALL_OUT,)
    return [
        (action, bare + extra + picked * actions.PICKED)
        for picked in sorted(picks)
        for extra in extras
    ]


def _gear(game: Campaign) -> list[Move]:
    gear = _gadgets(game.actor)
    moves = [(actions.USE, gear[use]) for use in (item_uses.GRIT, item_uses.BLAST) if use in gear]
    return [move for move in moves if not rules.refusal(game, *move)]


def _best(game: Campaign, temper: Temper, moves: list[Move]) -> Move:
    model = fight_plans.model_of(game, temper, _facing(game), game.actor)
    means = sum(judgement.means(one) for one in judgement.survivors(game))
    ranked, seen = [], set()
    hidden = _STEP if rules.looming(game).opens else _WAIT  # under More
    for move in moves:
        forecast = rules.forecast(game, *move)
        if (move[0], forecast.spend, forecast.arg) not in seen:
            seen.add((move[0], forecast.spend, forecast.arg))
            trouble = _TROUBLE * ((move[1] // actions.PICKED).bit_count() + (move == hidden))
            ranked.append((trouble + _cost(game, model, forecast, means), move))
    action, arg = min(ranked)[1]
    # With nothing to add, the screen has no second column.
    plain = arg & ~actions.ALL_OUT
    if arg != plain and len(set(rules.extremes(game, action, plain))) == 1:
        return action, plain
    return action, arg


def _cost(game: Campaign, model: Model, forecast: Forecast, means: float) -> float:
    actor = game.actor
    played = bits(checks.cards_of(forecast.spend))
    spent = sum(hand.kept(actor, actor.hand[slot]) for slot in played)
    spent += forecast.spent.amount(changes.LOSE_GRIT)
    wear = _GEAR_USE if forecast.action == actions.USE else _TOOL_USE
    total = spent * SPARE_POINT + wear * forecast.spent.amount(changes.WEAR)
    for outcome in forecast.outcomes():
        chance = forecast.wins / forecast.draws
        chance = chance if outcome is forecast.success else 1 - chance
        total += chance * _aftermath(game, model, forecast, outcome, means - spent)
    return total


def _aftermath(
    game: Campaign, model: Model, forecast: Forecast, outcome: Outcome, means: float
) -> float:
    """Return what an outcome costs, with the rest of the fight."""
    beat, actor = outcome.beat, game.actor
    amount = (beat or outcome).amount
    earned = forecast.earned if outcome is forecast.success else None
    cost = PRESS + forecast.price.amount(changes.LOSE_AP) - pricing.mortal_worth(game, outcome)
    cost -= pricing.worth(game, beat) + pricing.worth(game, earned)
    if amount(changes.WIN):
        return cost
    standing = game.foes - amount(changes.FELL)
    resolve = game.resolve - amount(changes.HIT) + amount(changes.FOE_MENDS)
    if amount(changes.FELL):
        resolve = threats.resolve_of(game, game.enemy)
    stage, left = fight_plans.stage_of(model, standing, resolve)
    spot = Spot(stage, left, 0, 0, False, False)
    if not amount(changes.NEW_FORM):
        spot = spot._replace(
            tempo=(game.tempo + amount(changes.BEATS)) % BEATS,
            bar=(game.bar + bool(beat)) % len(model.stages[stage].intents),
            is_open=beat.opens if beat else bool(game.opening),
            engaged=bool(actor.engaged ^ amount(changes.STEP) ^ amount(changes.PULL)),
        )
    means += amount(changes.GRIT) + _NEW_CARD * (amount(changes.FOCUS) - amount(changes.LOSE_FOCUS))
    means += forecast.spent.amount(changes.LOSE_GRIT) - amount(changes.LOSE_GRIT)
    means += _NEW_CARD * forecast.spent.amount(changes.LOSE_FOCUS)
    cost += fight_model.cost(model, spot, max(0, means))
    return cost + _LOST_FIGHT * bool(amount(changes.COLLAPSE))


def _gadgets(survivor: Survivor) -> dict[int, int]:
    return {columns.ITEM_USE[item]: slot for slot, item in judgement.kit_of(survivor)}


def _runner(game: Campaign) -> Survivor:
    """Return who would lead a flight. It is the same whoever holds the turn."""
    return max(game.party, key=lambda one: (min(one.ap, 5), one.health(), -one.seat))


def _escape(game: Campaign) -> tuple[Survivor, int] | None:
    for survivor in game.party:
        if item_uses.ESCAPE in (gear := _gadgets(survivor)):
            return survivor, gear[item_uses.ESCAPE]
    return None


def _leave(game: Campaign) -> Move:
    close = [survivor for survivor in game.party if survivor.engaged]
    who, move = (close[0], _STEP) if close else (_runner(game), (actions.CONCEDE, 0))
    if close and (escape := _escape(game)):
        who, move = escape[0], (actions.USE, escape[1])
    return move if who is game.actor else (actions.SWITCH, who.seat)


def _flight_cost(game: Campaign) -> float:
    runner = _runner(game)
    cost = float(ap_costs.price(game, runner, actions.CONCEDE))
    if runner.ap < cost:
        cost += judgement.wound_cost(runner)
    cost += pricing.SACKING * bool(game.rank() and world.at_base(game))
    cost -= pricing.worth(game, intents.parting_blow(game, None, runner))
    for survivor in game.party:
        if survivor.engaged:
            cost += 9 if fight_checks.tracked(game, survivor) else 2
    return cost
