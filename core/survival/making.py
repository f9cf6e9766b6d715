"""Makes a move that has been worked out: the draw, the price, and then the outcome."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import owners
from core.survival.mechanics import ap_costs, attempts, fallout, suits
from core.survival.state import cards
from core.survival.state.forecast import Forecast
from core.survival.terms import changes, tallies

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign


def make(game: Campaign, plan: Forecast, made: list[Check]) -> None:
    actor, outcome = game.actor, plan.success
    overreaches = not made and ap_costs.overreaches(game, plan.action)
    if made:
        check = made[0]
        success, card = attempts.roll(check)
        for following in made[1:]:
            attempts.pay(following, actor)
        game.tally(tallies.DRAWS, bool(card))
        game.close_check()
        if plan.failure and not success:
            outcome = plan.failure
            if cards.value(card) == cards.LOWEST and outcome.amount(changes.SCAR_ON_TWO):
                actor.scar_due = check.domain + 1
    fallout.apply(game, plan.price)
    if plan.earned and outcome is plan.success:
        suits.pay_out(game, plan.earned)
    if not overreaches:
        owners.player(plan.action).play(game, plan, outcome)
