"""The way into the rules, for screens and bots alike: list moves, ask about them, play one.

A move's argument comes from a list of offers, or from `world.step` or `Check.spend`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import move_lists, next_phase, warnings
from core.survival.calendar import creation, death, night, shift
from core.survival.mechanics import ap_costs, best_spend, checks, wounds
from core.survival.moves import (
    blows,
    combat,
    encounters,
    explore,
    fracture,
    healing,
    move_items,
    party,
    projects,
    terminal,
    use_item,
)
from core.survival.terms import actions, phases, refusals, sizes, tallies

if TYPE_CHECKING:
    from core.survival.contracts import CheckRules, MoveRules, PhaseRules
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Event
    from core.survival.terms.actions import Move

# The phase that an action belongs to, if it is not the map.
_PHASES = {
    actions.ATTACK: phases.FIGHT,
    actions.REPOSITION: phases.FIGHT,
    actions.CONCEDE: phases.FIGHT,
    actions.FOIL: phases.FIGHT,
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


def offers(game: Campaign) -> list[Move]:
    """Return the moves to list in this phase, refused ones included.

    Steps on the map, and the moves of `move_items`, `projects` and `party`, are listed apart.
    """
    return move_lists.offers(game)


def cost(game: Campaign, action: int, arg: int = 0) -> int:
    """Return the AP that a move takes from the actor. A check's are paid when it is resolved."""
    if action == actions.RESOLVE:
        action = game.check_action
    return ap_costs.price(game, game.actor, action, arg)


def refusal(game: Campaign, action: int, arg: int = 0) -> int:
    """Return why a move cannot be made, or 0 if it can."""
    phase = game.phase
    if action == actions.CONTINUE:
        return 0 if phases.DEATH <= phase <= phases.VICTORY else refusals.NOT_NOW
    also_in_fight = phase == phases.FIGHT and action in (actions.USE, actions.SWITCH)
    if phase != _PHASES.get(action, phases.MAP) and not also_in_fight:
        return refusals.NOT_NOW
    if action == actions.RESOLVE:
        return refusals.OVERSPENT if arg and not checks.Check(game, arg).affordable() else 0
    if action == actions.CANCEL and game.check_action == actions.WEATHER:
        return refusals.NO_ESCAPE
    if action // actions.GROUP_SIZE == actions.ANSWERS:
        return 0
    # A fight lets you try what you cannot afford.
    short = phase == phases.MAP and cost(game, action, arg) > game.actor.ap
    return _move_rules(action).refusal(game, action, arg) or (refusals.NO_AP if short else 0)


def preview(game: Campaign, action: int, arg: int) -> Check:
    """Return the check that a move would open, and change nothing."""
    before = game.section[: sizes.GENERATOR_AT]
    _move_rules(action).play(game, action, arg)
    check = checks.Check(game)
    game.section[: sizes.GENERATOR_AT] = before
    return check


def warning(game: Campaign, action: int, arg: int = 0) -> int:
    """Return the WARN bits that a player should see before making a move."""
    return warnings.before(game, action, arg)


def play(game: Campaign, action: int, arg: int = 0) -> list[Event]:
    """Make a move and return what happened. A refused one raises ValueError, changing nothing."""
    refused = refusal(game, action, arg)
    if refused:
        raise ValueError(action, arg, refused)
    # A check that is free and sure is made at once. The Shift may bring one for each survivor.
    for _ in range(sizes.MOST_SEATS + 1):
        if game.phase == phases.FIGHT and cost(game, action, arg) > game.actor.ap:
            game.actor.ap = 0
        elif action // actions.GROUP_SIZE != actions.ANSWERS:
            _move_rules(action).play(game, action, arg)
        elif action == actions.RESOLVE:
            check = checks.Check(game, arg)
            check.roll()
            game.tally(tallies.DRAWS, bool(check.card))
            _check_rules(check.action).conclude(game, check)
            game.close_check()
        elif action == actions.CANCEL:
            game.close_check()
        elif action <= actions.SHED:
            wounds.play(game, action, arg)
        else:
            _phase_rules(game.phase).answer(game, arg)
        next_phase.settle(game)
        if game.phase != phases.CHECK or game.helper:
            break
        check = checks.Check(game)
        if action in (actions.ATTACK, actions.FOIL) and arg & actions.AT_ONCE:
            if arg & actions.ALL_OUT:
                best_spend.all_out(check)
            action, arg = actions.RESOLVE, check.spend()
            continue
        if not check.sure():
            break
        project = game.check_action // actions.GROUP_SIZE == actions.PROJECTS
        action, arg = actions.WORK_ON if project else actions.RESOLVE, 0
    return game.told()


def _move_rules(action: int) -> MoveRules:
    group = action // actions.GROUP_SIZE
    if group == actions.CARE:
        return healing
    if group == actions.COMBAT:
        return combat
    if group == actions.HANDLING:
        return move_items
    if group == actions.GADGETS:
        return use_item
    if group == actions.PROJECTS:
        return projects
    if group == actions.RIFT:
        return fracture
    if group == actions.TERMINAL:
        return terminal
    if group == actions.PARTY:
        return party
    if group == actions.ENCOUNTERS:
        return encounters
    return explore


def _check_rules(action: int) -> CheckRules:
    group = action // actions.GROUP_SIZE
    if group == actions.COMBAT:
        return blows
    if group == actions.PROJECTS:
        return projects
    if action == actions.WEATHER:
        return shift
    if group == actions.ENCOUNTERS:
        return encounters
    return explore


def _phase_rules(phase: int) -> PhaseRules:
    if phase == phases.CREATE:
        return creation
    if phase == phases.DEATH:
        return death
    if phase == phases.NIGHT:
        return night
    if phase == phases.VICTORY:
        return fracture
    return shift  # the storm, and the Knack that follows it
