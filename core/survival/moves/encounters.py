"""Answering an encounter: which options are open, their odds, and what comes of one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import difficulty, inventory
from core.survival.moves import encounter_effects
from core.survival.state import cards, tables
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import actions, check_parts, effects, events, refusals, tags
from core.survival.terms import encounter_terms as terms

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.containers import Goods
    from core.survival.state.encounter_rows import Option, Outcome
    from core.survival.state.survivor import Survivor
    from core.survival.terms.actions import Move


def option_of(game: Campaign, arg: int) -> Option:
    """Return the option that the argument of CHOOSE names."""
    return Encounter(game.encounter).option(arg % terms.OPTION_SLOTS)


def offers(game: Campaign) -> list[Move]:
    """Return the options, refused ones included. A trade is listed for each piece of gear."""
    encounter = Encounter(game.encounter)
    moves = []
    for index in range(encounter.count):
        pieces = len(gear(game)) if is_trade(encounter.option(index)) else 1
        moves += [(actions.CHOOSE, index + terms.OPTION_SLOTS * at) for at in range(pieces or 1)]
    return moves


def is_trade(option: Option) -> bool:
    """Say whether an option's price is a piece of gear."""
    return (terms.GEAR, 1) in option.price.effects


def gear(game: Campaign) -> list[tuple[Goods, int]]:
    """Return the holder and slot of all within reach that a trader takes: anything but Food."""
    return [
        (holder, slot)
        for holder in inventory.reach(game, game.actor)
        for slot in holder.filled()
        if not tables.ITEM_TAGS[holder.items[slot]] & tags.PROVISION
    ]


def is_open(game: Campaign, option: Option) -> bool:
    """Say whether an option needs nothing, or anyone in the party has one of its needs."""
    for kind, number in option.needs:
        for survivor in game.party:
            if _has(survivor, kind, number):
                return True
    return not option.needs


def _has(survivor: Survivor, kind: int, number: int) -> object:
    pack = survivor.pack
    if kind == terms.BACKGROUND:
        return survivor.background == number
    if kind == terms.AUGMENT:
        return survivor.augments >> number & 1
    unusable = tags.TOOL if survivor.effects[effects.NO_TOOLS] else 0
    held = [pack.items[slot] for slot in pack.filled() if pack.uses[slot]]
    held = [item for item in held if not tables.ITEM_TAGS[item] & unusable]
    if kind == terms.ITEM:
        return number in held
    masks = survivor.tag_sources + [tables.ITEM_TAGS[item] for item in held]
    return [mask for mask in masks if mask >> number & 1]


def can_pay(game: Campaign, option: Option, food: int, piece: int = 0) -> bool:
    """Say whether the actor has an option's whole price, and would live through paying it."""
    for kind, number in option.price.effects:
        if encounter_effects.extent(game, kind, number, food) < number:
            return False
    return not _kills(game, [option.price]) and (not is_trade(option) or piece < len(gear(game)))


def may_kill(game: Campaign, option: Option) -> bool:
    """Say whether an option could deal the actor's last Wound."""
    price = option.price
    return _kills(game, [price, option.success]) or _kills(game, [price, option.failure])


def takes_last_meal(game: Campaign, option: Option, food: int) -> bool:
    """Say whether an option is sure to take Food that tonight's Rest needs."""
    spent = _sum([option.price] if option.tn else [option.price, option.success], terms.LOSE_FOOD)
    return bool(spent and food) and food - spent < game.actor.meal()


def _kills(game: Campaign, outcomes: list[Outcome]) -> bool:
    return game.actor.wounds + _sum(outcomes, terms.WOUND) >= game.actor.slots()


def _sum(outcomes: list[Outcome], wanted: int) -> int:
    return sum([number for one in outcomes for kind, number in one.effects if kind == wanted])


def odds(game: Campaign, option: Option) -> tuple[int, int]:
    """Return the percent chance of success with nothing spent, and with all that could be."""
    if not option.trigger:
        chance = 100 * cards.at_least(game, _least_card(game, option)) // game.cards_left
        return (chance, chance) if option.tn else (100, 100)
    check = preview(game, option)
    least = check.odds()[0]
    hand = sorted([(card, slot) for slot, card in enumerate(game.actor.hand) if card])
    check.cards = sum([1 << slot for _, slot in hand[-check.card_limit :]])
    check.tools = sum([1 << choice[0] for choice in check.tool_choices])
    check.grit = game.actor.grit
    return 100 * least // game.cards_left, 100 * check.odds()[0] // game.cards_left


def preview(game: Campaign, option: Option) -> Check:
    """Return the check that an option would open, and leave the save as it is."""
    from core.survival.mechanics import checks

    saved = bytes(game.section)
    _open_check(game, option, 0)
    check = checks.Check(game)
    game.data[:] = saved
    return check


def _least_card(game: Campaign, option: Option) -> int:
    least = option.tn - game.actor.effects[effects.CHANCE_DRAW]
    return min(max(least, cards.LOWEST + 1), cards.ACE)


def _open_check(game: Campaign, option: Option, arg: int) -> None:
    mask = option.trigger | difficulty.setting(game)
    difficulty.challenge(game, actions.CHOOSE, arg, mask, option.tn, check_parts.STAKE_NONE)


def refusal(game: Campaign, action: int, arg: int) -> int:
    """Say why an option cannot be chosen."""
    piece, index = divmod(arg, terms.OPTION_SLOTS)
    encounter = Encounter(game.encounter)
    if not (arg >= 0 and index < encounter.count):
        return refusals.NOT_NOW
    option = encounter.option(index)
    able = is_open(game, option) and can_pay(game, option, inventory.food(game, game.actor), piece)
    return 0 if able else refusals.OVERSPENT


def play(game: Campaign, action: int, arg: int) -> None:
    """Choose an option. One with a check is paid for only when that is resolved."""
    option = option_of(game, arg)
    if option.trigger:
        _open_check(game, option, arg)
        return
    success = True
    if option.tn:
        card = cards.draw(game)
        success = cards.value(card) >= _least_card(game, option)
        game.actor.tell(events.CHECKED, success, card)
    _finish(game, option, arg, success)


def conclude(game: Campaign, check: Check) -> None:
    """Apply the result of an option's check."""
    _finish(game, option_of(game, check.arg), check.arg, check.success)


def _finish(game: Campaign, option: Option, arg: int, success: bool) -> None:
    piece, index = divmod(arg, terms.OPTION_SLOTS)
    row, game.encounter = game.encounter, 0
    branch = index * 2 + (not success)
    game.actor.tell(events.CHOSE, row, branch)
    if is_trade(option):
        holder, slot = gear(game)[piece]
        holder.remove(slot)
    for kind, number in option.price.effects:
        encounter_effects.apply(game, kind, number)
    food = inventory.food(game, game.actor)
    for at, (kind, number) in enumerate((option.success if success else option.failure).effects):
        if number := encounter_effects.extent(game, kind, number, food):
            game.actor.tell(events.BEFELL, at, number)
            encounter_effects.apply(game, kind, number)
    if tables.column("encounters.epilogues")[row] >> branch & 1:
        game.epilogue = row * 2 * terms.OPTION_SLOTS + branch
