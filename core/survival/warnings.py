"""What a player should be told before a move that may go badly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs, inventory
from core.survival.state import world
from core.survival.terms import actions, balance, effects, refusals, structures, tile_marks

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign


def before(game: Campaign, action: int, arg: int) -> int:
    """Return the WARN bits for a move."""
    if action == actions.REST:
        return _tonight(game)
    actor = game.actor
    price = ap_costs.price(game, actor, action, arg)
    if game.foes:
        # Conceding on the last AP gets away. An attack on it must end the fight.
        fatal = price > actor.ap or (price == actor.ap and action != actions.CONCEDE)
        return refusals.WARN_COLLAPSE if fatal else 0
    if (action, arg) == (actions.BUILD, structures.BASE):
        begun_elsewhere = game.progress[arg] > 1 and game.base != game.here
        return refusals.WARN_SECOND_BASE if begun_elsewhere else 0
    if action in (actions.GO, actions.CROSS):
        if any(one.ap == ap_costs.price(game, one, action, arg) for one in game.party):
            if world.enemy(game, arg):
                return refusals.WARN_COLLAPSE
            return 0 if world.marked(game, arg, tile_marks.MET) else refusals.WARN_AMBUSH
    elif action == actions.JACK_IN or (action == actions.APPROACH and world.approach(game, arg)[2]):
        spent = price == actor.ap or not all(one.ap for one in game.party)
        return refusals.WARN_AMBUSH if spent and not actor.effects[effects.SILENT] else 0
    return 0


def _tonight(game: Campaign) -> int:
    actor = game.actor
    found = 0
    shared = inventory.reach(game, actor)[:-1]
    food = 0
    if game.weekday == balance.WEEK - 1:
        # The Shift comes first: it takes what lies on the ground, and brings everyone home.
        shared = (game.stash,)
        food = balance.GARDEN_SUPPLIES * len(game.party) * world.built(game, structures.GARDEN)
        if not (world.sheltered(game) or actor.effects[effects.STORM_PROOF]):
            found = refusals.WARN_STORM
    food += sum([inventory.provisions(holder) for holder in shared])
    for survivor in game.party:
        # They eat in the order of their seats, from the common store first.
        fed = food + inventory.provisions(survivor.pack) >= survivor.meal()
        if fed:
            food = max(0, food - survivor.meal())
        elif survivor is actor:
            found |= refusals.WARN_STARVE
    return found
