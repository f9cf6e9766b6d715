"""Answering an encounter, and all that comes of the answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import encounter_options as options
from core.survival.mechanics import encounter_stakes as stakes
from core.survival.mechanics import inventory, threats, wounds
from core.survival.state import cards, encounter_marks, tables
from core.survival.state.encounter_rows import Encounter
from core.survival.state.survivor import bits
from core.survival.terms import (
    actions,
    causes,
    events,
    named_rows,
    refusals,
    sizes,
    tags,
    tile_marks,
)
from core.survival.terms import encounter_terms as terms

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.encounter_rows import Option
    from core.survival.terms.actions import Move


def offers(game: Campaign) -> list[Move]:
    """Return the options, refused ones included. A trade is listed for each piece of gear."""
    encounter = Encounter(game.encounter)
    moves = []
    for index in range(encounter.count):
        pieces = len(stakes.gear(game)) if stakes.is_trade(encounter.option(index)) else 1
        moves += [(actions.CHOOSE, index + terms.OPTION_SLOTS * at) for at in range(pieces or 1)]
    return moves


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why an option cannot be chosen."""
    piece, index = divmod(arg, terms.OPTION_SLOTS)
    encounter = Encounter(game.encounter)
    if not (arg >= 0 and index < encounter.count):
        return refusals.NOT_NOW
    option = encounter.option(index)
    able = options.is_open(game, option) and options.can_pay(
        game, option, inventory.food(game, game.actor), piece
    )
    return 0 if able else refusals.OVERSPENT


def play(game: Campaign, action: int, arg: int) -> None:
    """Choose an option. One with a check is paid for only when that is resolved."""
    option = stakes.option_of(game, arg)
    if option.trigger:
        stakes.open_check(game, option, arg)
        return
    success = True
    if option.tn:
        card = cards.draw(game)
        success = cards.value(card) >= stakes.least_card(game, option)
        game.actor.tell(events.CHECKED, success, card)
    _finish(game, option, arg, success)


def conclude(game: Campaign, check: Check) -> None:
    """Apply the result of an option's check."""
    _finish(game, stakes.option_of(game, check.arg), check.arg, check.success)


def _finish(game: Campaign, option: Option, arg: int, success: bool) -> None:
    piece, index = divmod(arg, terms.OPTION_SLOTS)
    row, game.encounter = game.encounter, 0
    branch = index * 2 + (not success)
    game.actor.tell(events.CHOSE, row, branch)
    if stakes.is_trade(option):
        holder, slot = stakes.gear(game)[piece]
        holder.remove(slot)
    for kind, number in option.price.effects:
        _apply(game, kind, number)
    food = inventory.food(game, game.actor)
    for at, (kind, number) in enumerate((option.success if success else option.failure).effects):
        if number := stakes.extent(game, kind, number, food):
            game.actor.tell(events.BEFELL, at, number)
            _apply(game, kind, number)
    if tables.column("encounters.epilogues")[row] >> branch & 1:
        game.epilogue = row * 2 * terms.OPTION_SLOTS + branch


def _apply(game: Campaign, kind: int, number: int) -> None:
    """Do an effect, whose number is its `extent`."""
    actor = game.actor
    if kind == terms.FOOD:
        inventory.gain(game, actor, named_rows.SUPPLIES, number)
    elif kind == terms.LOSE_FOOD:
        inventory.consume(inventory.reach(game, actor), number)
    elif kind in (terms.SCRAP, terms.LOSE_SCRAP):
        game.scrap = min(
            game.scrap + (number if kind == terms.SCRAP else -number), sizes.BYTE_LIMIT
        )
    elif kind in (terms.AP, terms.LOSE_AP):
        actor.ap = min(actor.ap + (number if kind == terms.AP else -number), sizes.BYTE_LIMIT)
    elif kind in (terms.GRIT, terms.LOSE_GRIT):
        actor.grit += number if kind == terms.GRIT else -number
    elif kind == terms.FOCUS:
        cards.draw_focus(game, actor, number)
    elif kind == terms.LOOT:
        for _ in range(number):
            inventory.gain(game, actor, tables.ITEM_OF_CARD[cards.draw(game)])
    elif kind == terms.ITEM:
        inventory.gain(game, actor, number)
    elif kind == terms.MEND:
        for slot in stakes.worn(game):
            actor.pack.uses[slot] = tables.ITEM_USES[actor.pack.items[slot]]
    elif kind in (terms.KNACK, terms.AUGMENT):
        if kind == terms.KNACK:
            actor.knacks |= 1 << number
        else:
            actor.augments |= 1 << number
            actor.tell(events.AUGMENTED, number)
        actor.refresh(game.event)
        actor.grit = min(actor.grit, actor.max_grit())
    elif kind in (terms.MAP, terms.CLEAR, terms.FIGHT, terms.LATER):
        _change_world(game, kind, number)
    else:
        _change_body(game, kind, number)


def _change_body(game: Campaign, kind: int, number: int) -> None:
    actor = game.actor
    if kind == terms.WOUND:
        wounds.deal(actor, number, causes.CAUSE_ENCOUNTER)
    elif kind == terms.HEAL:
        actor.wounds -= number
    elif kind == terms.STATUS:
        actor.afflict(number)
    elif kind == terms.CURE:
        for bit in bits(actor.status & ~tags.STARVING):
            actor.relieve(1 << bit)
    elif kind == terms.SCAR:
        wounds.scar(actor, number - 1)
    elif kind == terms.DOMAIN:
        actor.domains[number - 1] += 1


def _change_world(game: Campaign, kind: int, number: int) -> None:
    here = game.here
    if kind == terms.LATER:
        encounter_marks.note(game, number, encounter_marks.PROMISED)
    elif kind == terms.CLEAR:
        game.tile_marks[here] |= tile_marks.CLEARED
    elif kind == terms.FIGHT:
        game.tile_enemies[here] = number
        game.enemy_marks[here] = 0
        threats.engage(game)
    else:
        for tile in stakes.face_down(game):
            game.tile_marks[tile] |= tile_marks.REVEALED
