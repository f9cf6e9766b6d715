"""The day's loop: explore, clear, forage, rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import (
    ap_costs,
    difficulty,
    encounter_deck,
    instability,
    inventory,
    threats,
    wounds,
)
from core.survival.state import cards, tables, world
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
        instability.reveal(game, tile)
    if not world.marked(game, tile, tile_marks.MET):
        game.tile_marks[tile] |= tile_marks.REVEALED | tile_marks.MET
        game.tally(tallies.EXPLORED, 1)
        if cards.is_face(game.tile_cards[tile]) and not world.enemy(game, tile):
            threats.lurk(game, tile, True)
        if game.day >= game.encounter_day + balance.ENCOUNTER_DAYS:
            encounter_deck.on_the_road(game)
    if world.enemy(game, tile):
        threats.engage(game)


def haul(game: Campaign, tile: int, wanted: int) -> int:
    """Return what foraging a face-up tile gives the actor: Food, Scrap, or its card's own item."""
    if wanted == actions.FOR_LOOT:
        return tables.ITEM_OF_CARD[world.card(game, tile)]
    place = world.place(game, tile)
    if wanted == actions.FOR_SCRAP:
        return tables.PLACE_SCRAP[place]
    food = balance.RICH_SOIL_SUPPLIES if tile >= geometry.FRACTURE else tables.PLACE_FOOD[place]
    return food and food + game.actor.effects[effects.FORAGE_SUPPLIES]


def _forage(game: Campaign, wanted: int) -> None:
    survivor, here = game.actor, game.here
    game.tile_marks[here] |= tile_marks.FORAGED << survivor.seat
    rich_soil = here >= geometry.FRACTURE
    if wanted == actions.FOR_SCRAP:
        inventory.salvage(game, survivor, haul(game, here, wanted))
    if rich_soil or wanted == actions.FOR_SUPPLIES:
        inventory.supply(game, survivor, haul(game, here, actions.FOR_SUPPLIES))
    if rich_soil or wanted == actions.FOR_LOOT:
        inventory.gain(game, survivor, haul(game, here, actions.FOR_LOOT), told=events.TOOK)
