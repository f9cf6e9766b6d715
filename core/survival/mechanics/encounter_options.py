"""Which of an encounter's options are open, and what a trader takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import holdings
from core.survival.state import columns, world
from core.survival.state.encounter_rows import Option
from core.survival.terms import changes, effects, encounter_terms, tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.containers import Goods
    from core.survival.state.survivor import Survivor


def option_of(game: Campaign, arg: int) -> Option:
    """Return the option that the argument of CHOOSE names."""
    return Option(game.encounter, arg % encounter_terms.OPTION_SLOTS)


def is_open(game: Campaign, option: Option) -> bool:
    """Say whether an option needs nothing, or anyone in the party has one of its needs."""
    needs = option.needs
    for kind, number in needs:
        # A keepsake has no tags, and so goes to the stash by itself.
        is_keepsake = kind == changes.ITEM and not columns.ITEM_TAGS[number]
        if is_keepsake and number in list(game.stash.items):
            return True
        for survivor in game.party:
            if _has(survivor, kind, number):
                return True
    return not needs


def _has(survivor: Survivor, kind: int, number: int) -> object:
    pack = survivor.pack
    if kind == encounter_terms.BACKGROUND:
        return survivor.background == number
    if kind == changes.AUGMENT:
        return survivor.augments >> number & 1
    unusable = tags.TOOL if survivor.effects[effects.NO_TOOLS] else 0
    held = [pack.items[slot] for slot in pack.filled() if pack.uses[slot]]
    held = [item for item in held if not columns.ITEM_TAGS[item] & unusable]
    if kind == changes.ITEM:
        return number in held
    masks = survivor.tag_sources + [columns.ITEM_TAGS[item] for item in held]
    return [mask for mask in masks if mask >> number & 1]


def is_trade(option: Option) -> bool:
    """Say whether an option's price is a piece of gear."""
    return (changes.GEAR, 1) in option.price


def gear(game: Campaign) -> list[tuple[Goods, int]]:
    """Return the holder and slot of all within reach that a trader takes: anything but Food."""
    return [
        (holder, slot)
        for holder in holdings.reach(game, game.actor)
        if holder is not game.stash or world.at_base(game)
        for slot in holder.filled()
        if not columns.ITEM_TAGS[holder.items[slot]] & tags.PROVISION
    ]
