"""The day's loop: explore, clear, forage, rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs, difficulty, inventory, threats, wounds
from core.survival.state import cards, world
from core.survival.terms import (
    actions,
    balance,
    causes,
    check_parts,
    effects,
    events,
    geometry,
    refusals,
    tags,
    tallies,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why a move cannot be made, the actor's own AP aside."""
    if action == actions.FORAGE:
        if not world.marked(game, game.here, tile_marks.CLEARED):
            return refusals.NOT_CLEARED
        if world.foraged(game, game.here, game.actor):
            return refusals.FORAGED
    elif action in (actions.GO, actions.CROSS):
        for survivor in game.party:
            if survivor is not game.actor and survivor.ap < ap_costs.price(
                game, survivor, action, arg
            ):
                return refusals.PARTY_TIRED
    return 0


def play(game: Campaign, action: int, arg: int) -> None:
    """Make a move."""
    if action == actions.APPROACH:
        trigger, tn, loud = world.approach(game, arg)
        mask = 1 << trigger | difficulty.setting(game) | (tags.LOUD if loud else 0)
        difficulty.challenge(game, action, arg, mask, tn, check_parts.STAKE_WOUND)
        game.check_passable = not cards.is_face(world.card(game, game.here))
    elif action == actions.FORAGE:
        ap_costs.pay(game, action)
        _forage(game, arg)
    elif action == actions.REST:
        game.actor.resting = True
    else:
        _travel(game, arg)


def conclude(game: Campaign, check: Check) -> None:
    """Apply the result of an approach."""
    ap_costs.pay(game, actions.APPROACH)
    if check.success:
        clear(game)
    elif check.lost == check_parts.STAKE_THREAT:
        threats.provoke(game)
    elif check.lost == check_parts.STAKE_WOUND:
        wounds.punish(check, 1, causes.CAUSE_PLACE)


def clear(game: Campaign) -> None:
    """Mark the party's tile as cleared."""
    game.tile_marks[game.here] |= tile_marks.CLEARED
    game.actor.tell(events.CLEARED)


def _travel(game: Campaign, tile: int) -> None:
    for survivor in game.party:
        survivor.ap -= ap_costs.price(game, survivor, actions.GO, tile)
        survivor.resting = False
    game.came_from = game.here
    game.here = tile
    hidden = not world.marked(game, tile, tile_marks.REVEALED)
    game.actor.tell(events.ENTERED, tile, hidden)
    if hidden and tile >= geometry.FRACTURE:
        from core.survival.mechanics import instability

        instability.reveal(game, tile)
    if not world.marked(game, tile, tile_marks.MET):
        game.tile_marks[tile] |= tile_marks.REVEALED | tile_marks.MET
        game.tally(tallies.EXPLORED, 1)
        if cards.is_face(game.tile_cards[tile]) and not world.enemy(game, tile):
            threats.lurk(game, tile, True)
        if game.day >= game.encounter_day + balance.ENCOUNTER_DAYS:
            from core.survival.mechanics import encounter_deck

            encounter_deck.on_the_road(game)
    if world.enemy(game, tile):
        threats.engage(game)


def _forage(game: Campaign, wanted: int) -> None:
    survivor = game.actor
    game.tile_marks[game.here] |= tile_marks.FORAGED << survivor.seat
    rich_soil = game.here >= geometry.FRACTURE
    if rich_soil or wanted == actions.FOR_SUPPLIES:
        found = balance.RICH_SOIL_SUPPLIES if rich_soil else balance.FORAGE_SUPPLIES
        inventory.supply(game, survivor, found + survivor.effects[effects.FORAGE_SUPPLIES])
    if rich_soil or wanted == actions.FOR_LOOT:
        inventory.loot(game, survivor)
