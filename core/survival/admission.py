"""Whether a move can be made, and the checks that it takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import owners
from core.survival.mechanics import ap_costs, attempts, best_spend, checks
from core.survival.moves import projects
from core.survival.terms import actions, phases, refusals

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Challenge, Check
    from core.survival.state.campaign import Campaign

# The phase that an action belongs to, if it is not the map.
_PHASES = {
    actions.ATTACK: phases.FIGHT,
    actions.REPOSITION: phases.FIGHT,
    actions.CONCEDE: phases.FIGHT,
    actions.FOIL: phases.FIGHT,
    actions.WAIT: phases.FIGHT,
    actions.JACK_OUT: phases.DIVE,
    actions.ASSIST: phases.CHECK,
    actions.WORK_ON: phases.CHECK,
    actions.RESOLVE: phases.CHECK,
    actions.CANCEL: phases.CHECK,
    actions.BLOCK: phases.ARMOR,
    actions.SUFFER: phases.ARMOR,
    actions.SHED: phases.DROP,
    actions.PICK_DOMAIN: phases.CREATE,
    actions.PICK_KNACK: phases.KNACK,
    actions.CHOOSE: phases.ENCOUNTER,
}


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Return why a move cannot be made, or 0 if it can."""
    phase = game.phase
    if action == actions.CONTINUE:
        return 0 if phases.DEATH <= phase <= phases.VICTORY else refusals.NOT_NOW
    also_in_fight = phase == phases.FIGHT and action in (actions.USE, actions.SWITCH)
    if phase != _PHASES.get(action, phases.MAP) and not also_in_fight:
        return refusals.NOT_NOW
    if action == actions.RESOLVE:
        return refusals.OVERSPENT if arg and not attempts.affordable(checks.Check(game, arg)) else 0
    if action == actions.CANCEL and game.check_action == actions.WEATHER:
        return refusals.NO_ESCAPE
    if action // actions.GROUP_SIZE == actions.ANSWERS:
        return 0
    # A fight lets you try what you cannot afford.
    short = phase == phases.MAP and ap_costs.price(game, game.actor, action, arg) > game.actor.ap
    return owners.judge(action).refusal(game, action, arg) or (refusals.NO_AP if short else 0)


def checks_of(game: Campaign, action: int, arg: int, refused: int) -> list[Check]:
    """Return the checks that a move would make or open, ticked as it says."""
    if refused or ap_costs.overreaches(game, action):
        return []
    if action == actions.RESOLVE:
        return [checks.Check(game, arg)]
    if action == actions.WORK_ON:
        return projects.sure_work(game, checks.Check(game))
    challenge = _challenge(game, action, arg % actions.AT_ONCE)
    if not challenge:
        return []
    check = checks.Check(game, 0, challenge)
    if arg >= actions.PICKED:
        check.cards = check.picked = arg // actions.PICKED
    if arg & actions.ALL_OUT:
        best_spend.all_out(check)
    elif action // actions.GROUP_SIZE == actions.PROJECTS and check.sure():
        return projects.sure_work(game, check)
    return [check]


def _challenge(game: Campaign, action: int, arg: int) -> Challenge | None:
    challenger = owners.challenger(action)
    return challenger.challenge(game, action, arg) if challenger else None
