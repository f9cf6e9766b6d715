"""The day's loop: explore, clear, forage, rest."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import (
    ap_costs,
    difficulty,
    encounter_deck,
    fallout,
    foraging,
    instability,
    inventory,
    limits,
    routes,
    threats,
    wounds,
)
from core.survival.state import cards, world
from core.survival.terms import (
    actions,
    balance,
    changes,
    effects,
    events,
    geometry,
    refusals,
    tags,
    tallies,
    tile_marks,
)

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Challenge
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.state.survivor import Survivor

_FORAGED: Final = bytes((changes.FOOD, changes.ITEM, changes.SCRAP))  # by the argument of FORAGE


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why a move cannot be made. A walk is made whole or not at all."""
    if action == actions.FORAGE:
        if not world.marked(game, game.here, tile_marks.CLEARED):
            return refusals.NOT_CLEARED
        if world.foraged(game, game.here, game.actor):
            return refusals.FORAGED
    elif action in (actions.GO, actions.CROSS):
        steps = _way(game, action, arg)[0]
        if not steps:
            return refusals.NO_WAY
        short = [one for one in game.party if one.ap < _fare(game, one, arg, steps)]
        if short:
            return refusals.NO_AP if game.actor in short else refusals.PARTY_TIRED
    return 0


def challenge(game: Campaign, action: int, arg: int) -> Challenge:
    """Return the check of an approach."""
    trigger, tn, loud = world.approach(game, arg)
    mask = 1 << trigger | difficulty.setting(game) | (tags.LOUD if loud else 0)
    made = difficulty.challenge(game, action, arg, mask, tn)
    made.passable = not cards.is_face(world.card(game, game.here))
    return made


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in what an approach, a forage or a walk brings."""
    actor, action, arg = game.actor, forecast.action, forecast.arg
    success, failure = forecast.success, forecast.failure
    if action == actions.APPROACH:
        success.note(actor, changes.CLEAR)
        if failure and not forecast.loud:
            wounds.foresee_failure(game, failure, 1)
        elif failure and not actor.effects[effects.SILENT]:
            failure.note_fight(game.actor, game.party)
    elif action == actions.FORAGE:
        for wanted in foraging.taken(game, arg):
            success.note(actor, _FORAGED[wanted], foraging.haul(game, game.here, wanted))
        if dealt := actor.effects[effects.GLEANING]:
            limits.note(game, success, actor, changes.FOCUS, dealt)
    elif action != actions.REST:
        steps = _way(game, action, arg)[0]
        for survivor in game.party:
            forecast.price.note(survivor, changes.LOSE_AP, _fare(game, survivor, arg, steps))
        if world.occupied(game, arg):
            success.note_fight(game.actor, game.party)
        elif not world.marked(game, arg, tile_marks.REVEALED):
            forecast.risk().note_fight(game.actor, game.party)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Make a move."""
    action, actor = forecast.action, game.actor
    if action == actions.APPROACH:
        fallout.apply(game, outcome)
    elif action == actions.FORAGE:
        game.tile_marks[game.here] |= tile_marks.FORAGED << actor.seat
        for kind, number, _ in outcome.changes:
            if kind == changes.ITEM:
                inventory.gain(game, actor, number, told=events.TOOK)
            else:
                fallout.make(game, actor, kind, number, 0)
    elif action == actions.REST:
        actor.resting = True
    else:
        game.came_from = _way(game, action, forecast.arg)[1]
        _arrive(game, forecast.arg)


def _way(game: Campaign, action: int, tile: int) -> tuple[int, int]:
    return routes.way(game, tile) if action == actions.GO else (1, game.here)


def _fare(game: Campaign, survivor: Survivor, tile: int, steps: int) -> int:
    walked = max(0, steps - 1) * ap_costs.wearily(survivor, balance.MOVE_AP)
    return walked + ap_costs.price(game, survivor, actions.GO, tile)


def _arrive(game: Campaign, tile: int) -> None:
    for survivor in game.party:
        survivor.resting = False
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
        if world.holds_prize(game, tile):
            game.encounter = 0 if world.enemy(game, tile) else game.door
        elif game.day >= game.encounter_day + balance.ENCOUNTER_DAYS:
            encounter_deck.on_the_road(game)
    if world.enemy(game, tile):
        threats.engage(game)
