"""The way into the rules, for screens and bots alike: list moves, forecast them, play one.

Working a move out is apart from making it. `play` works it out as `forecast` does, then pays that
price and makes that outcome happen, so the two cannot disagree.

A move's argument comes from a list of offers, or is a tile or a `Check.spend`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import admission, making, move_lists, next_phase, owners, second_thoughts
from core.survival.calendar import nightfall
from core.survival.mechanics import ap_costs, attempts, best_spend, checks, intents
from core.survival.state.forecast import Forecast
from core.survival.terms import actions, changes, phases, refusals

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Beat, Outcome
    from core.survival.state.survivor import Event
    from core.survival.terms.actions import Move


def offers(game: Campaign) -> list[Move]:
    """Return the moves to list in this phase, refused ones included.

    Steps on the map, and the moves of `move_items`, `projects`, `furnishing` and `party`, are
    listed apart.
    """
    return move_lists.offers(game)


def refusal(game: Campaign, action: int, arg: int = 0) -> int:
    """Return why a move cannot be made, or 0 if it can."""
    return admission.refusal(game, action, arg)


def forecast(game: Campaign, action: int, arg: int = 0) -> Forecast:
    """Return what a move would cost and bring, from what the player can see. Change nothing."""
    refused = admission.refusal(game, action, arg)
    made = admission.checks_of(game, action, arg, refused)
    plan = _work_out(game, action, arg, made, refused, True)
    return second_thoughts.add(game, plan)


def forecast_check(game: Campaign, check: Check) -> Forecast:
    """Return the forecast of RESOLVE, for the open check as it is ticked. This builds no other."""
    plan = _work_out(game, actions.RESOLVE, check.spend(), [check], 0, True)
    return second_thoughts.add(game, plan)


def extremes(game: Campaign, action: int, arg: int = 0) -> tuple[Forecast, Forecast]:
    """Return a move's forecast, and one with the least spent on its check that does most good.

    Where spending would change nothing, the two are one.
    """
    refused = admission.refusal(game, action, arg)
    made = admission.checks_of(game, action, arg, refused)
    bare = _work_out(game, action, arg, made, refused, True)
    second_thoughts.add(game, bare)
    if bare.failure and made:
        best_spend.all_out(made[0])
        if made[0].spend() != bare.spend:
            best = _work_out(game, action, arg, made, refused, True)
            return bare, second_thoughts.add(game, best)
    return bare, bare


def looming(game: Campaign, after: Outcome | None = None) -> Beat:
    """Return what the enemy's third beat would do, were it to fall now, or after an outcome."""
    return intents.third_beat(game, after)


def play(game: Campaign, action: int, arg: int = 0) -> list[Event]:
    """Make a move and return what happened. A refused one raises ValueError, changing nothing."""
    refused = admission.refusal(game, action, arg)
    if refused:
        raise ValueError(action, arg, refused)
    while True:
        if action == actions.CANCEL:
            game.close_check()
        elif actions.PICK_DOMAIN <= action <= actions.CONTINUE:
            owners.of_phase(game.phase).answer(game, arg)
        else:
            made = admission.checks_of(game, action, arg, 0)
            if made and _only_opens(action, arg, made[0]):
                attempts.begin(game, made[0].challenge)
            else:
                plan = _work_out(game, action, arg, made, 0, False)
                making.make(game, plan, made)
        next_phase.settle(game)
        # The Shift brings a check for each survivor, and one that is free and sure makes itself.
        if game.check_action != actions.WEATHER or game.helper or not checks.Check(game).sure():
            return game.told()
        action, arg = actions.RESOLVE, 0


def _only_opens(action: int, arg: int, check: Check) -> bool:
    """A check waits for the player, unless the move answers it, or it is free and sure."""
    answers = action in (actions.RESOLVE, actions.WORK_ON) or arg & actions.AT_ONCE
    return not answers and check.free < check.tn


def _work_out(
    game: Campaign, action: int, arg: int, made: list[Check], refused: int, ahead: bool
) -> Forecast:
    """Return a forecast without its cautions. Only one that looks `ahead` has the night in it."""
    actor = game.actor
    if made:
        result = Forecast(made[0].action, made[0].arg)
    else:
        result = Forecast(action, arg % actions.AT_ONCE if action == actions.ATTACK else arg)
    if refused:
        result.refusal = refused
        if refused == refusals.NOT_NOW:  # any other still has its price
            return result
    if not made and ap_costs.overreaches(game, action):
        result.price.note(actor, changes.LOSE_AP, actor.ap)
        result.success.note(actor, changes.COLLAPSE)
        return result
    for check in made:
        attempts.foresee(check, result)
    if made and _only_opens(action, arg, made[0]):
        result.opens = True
    action = result.action
    if action not in (actions.GO, actions.CROSS):  # which everyone pays for
        each = ap_costs.price(game, actor, action, result.arg)
        result.price.note(actor, changes.LOSE_AP, each * max(1, len(made)))
    if action == actions.REST or game.phase in (phases.SHIFT, phases.NIGHT):
        if ahead:
            nightfall.foresee(game, result)
    elif action // actions.GROUP_SIZE != actions.ANSWERS or actions.BLOCK <= action <= actions.SHED:
        owners.seer(action).foresee(game, result)
    return result
