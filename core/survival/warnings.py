"""What a player should be told before a move that may go badly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival import goal
from core.survival.mechanics import ap_costs, inventory
from core.survival.moves import projects
from core.survival.state import world
from core.survival.terms import (
    actions,
    balance,
    effects,
    geometry,
    refusals,
    structures,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def before(game: Campaign, action: int, arg: int) -> int:
    """Return the WARN bits for a move."""
    if action == actions.REST:
        exposed = goal.must_shelter(game) and not game.actor.effects[effects.STORM_PROOF]
        return refusals.WARN_STORM * exposed | refusals.WARN_STARVE * _starves(game, 0)
    actor = game.actor
    price = ap_costs.price(game, actor, action, arg)
    if game.foes and price:
        # Conceding on the last AP gets away. An attack on it must end the fight.
        fatal = price > actor.ap or (price == actor.ap and action != actions.CONCEDE)
        return refusals.WARN_COLLAPSE if fatal else 0
    if food := _food_price(game, action, arg):
        return refusals.WARN_LAST_FOOD * _starves(game, food)
    if (action, arg) == (actions.BUILD, structures.BASE):
        begun_elsewhere = game.progress[arg] > 1 and game.base != game.here
        return refusals.WARN_SECOND_BASE if begun_elsewhere else 0
    if (action, arg, game.weekday) == (actions.CROSS, geometry.FRACTURE, balance.WEEK - 1):
        return refusals.WARN_STORM
    if action in (actions.GO, actions.CROSS):
        left = min([one.ap - ap_costs.price(game, one, action, arg) for one in game.party])
        if world.enemy(game, arg):
            return 0 if left else refusals.WARN_COLLAPSE
        if left < balance.CONCEDE_AP and not world.marked(game, arg, tile_marks.MET):
            return refusals.WARN_AMBUSH
    elif action == actions.JACK_IN or (action == actions.APPROACH and world.approach(game, arg)[2]):
        spent = price == actor.ap or not all(one.ap for one in game.party)
        return refusals.WARN_AMBUSH if spent and not actor.effects[effects.SILENT] else 0
    return 0


def _food_price(game: Campaign, action: int, arg: int) -> int:
    if action in (actions.CRAFT, actions.BREW):
        return projects.terms(game, action, arg)[3]
    return balance.HEAL_SUPPLIES if action == actions.HEAL else 0


def _starves(game: Campaign, spent: int) -> bool:
    """Say whether the actor would go hungry tonight, after spending some Food."""
    shared = inventory.provisions(game.stash)
    if game.weekday < balance.WEEK - 1:
        shared += inventory.provisions(game.ground)
    elif world.built(game, structures.GARDEN):
        # The Shift comes first: it takes what lies on the ground, and brings the harvest.
        shared += balance.GARDEN_SUPPLIES * len(game.party)
    # They eat in the order of their seats, from their own packs first.
    for survivor in game.party:
        lacking = survivor.meal() - inventory.provisions(survivor.pack)
        if survivor is game.actor:
            return shared < lacking + spent
        if 0 < lacking <= shared:
            shared -= lacking
    return False
