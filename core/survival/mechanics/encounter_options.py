"""Which of an encounter's options are open, which are dangerous, and their odds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import checks
from core.survival.mechanics import encounter_stakes as stakes
from core.survival.state import cards, tables
from core.survival.terms import (
    effects,
    tags,
)
from core.survival.terms import encounter_terms as terms

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check
    from core.survival.state.campaign import Campaign
    from core.survival.state.encounter_rows import Option, Outcome
    from core.survival.state.survivor import Survivor

_CHECK_ENDS: Final = 48  # the open check lies below this byte of the save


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
        if stakes.extent(game, kind, number, food) < number:
            return False
    return not _kills(game, [option.price]) and (
        not stakes.is_trade(option) or piece < len(stakes.gear(game))
    )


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
        chance = 100 * cards.at_least(game, stakes.least_card(game, option)) // game.cards_left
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
    saved = bytes(game.data[:_CHECK_ENDS])
    stakes.open_check(game, option, 0)
    check = checks.Check(game)
    game.data[:_CHECK_ENDS] = saved
    return check
