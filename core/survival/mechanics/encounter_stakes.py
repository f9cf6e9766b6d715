"""What an option stands to change for the actor: what both its screen and its result need."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import difficulty, inventory
from core.survival.state import cards, tables, world
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import (
    actions,
    balance,
    check_parts,
    effects,
    geometry,
    tags,
    tile_marks,
)
from core.survival.terms import encounter_terms as terms

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.containers import Goods
    from core.survival.state.encounter_rows import Option


def option_of(game: Campaign, arg: int) -> Option:
    """Return the option that the argument of CHOOSE names."""
    return Encounter(game.encounter).option(arg % terms.OPTION_SLOTS)


def is_trade(option: Option) -> bool:
    """Say whether an option's price is a piece of gear."""
    return (terms.GEAR, 1) in option.price.effects


def gear(game: Campaign) -> list[tuple[Goods, int]]:
    """Return the holder and slot of all within reach that a trader takes: anything but Food."""
    return [
        (holder, slot)
        for holder in inventory.reach(game, game.actor)
        if holder is not game.stash or world.at_base(game)
        for slot in holder.filled()
        if not tables.ITEM_TAGS[holder.items[slot]] & tags.PROVISION
    ]


def least_card(game: Campaign, option: Option) -> int:
    """Return the lowest value that wins the turn of a card."""
    least = option.tn - game.actor.effects[effects.CHANCE_DRAW]
    return min(max(least, cards.LOWEST + 1), cards.ACE)


def open_check(game: Campaign, option: Option, arg: int) -> None:
    """Open an option's check."""
    mask = option.trigger | difficulty.setting(game)
    difficulty.challenge(game, actions.CHOOSE, arg, mask, option.tn, check_parts.STAKE_NONE)


def extent(game: Campaign, kind: int, number: int, food: int) -> int:
    """Return an effect's number as far as it would take hold: 0 if it would change nothing.

    `food` is what the actor can reach. Callers count it, since that takes five nested calls.
    """
    actor = game.actor
    most = number
    if kind == terms.LOSE_FOOD:
        most = food
    elif kind == terms.LOSE_SCRAP:
        most = game.scrap
    elif kind == terms.LOSE_AP:
        most = actor.ap
    elif kind == terms.LOSE_GRIT:
        most = actor.grit
    elif kind == terms.GRIT:
        most = (
            0 if actor.status & (tags.STARVING | tags.INFECTED) else actor.max_grit() - actor.grit
        )
    elif kind == terms.FOCUS:
        most = list(actor.hand).count(0)
    elif kind == terms.HEAL:
        most = 0 if actor.status & tags.INFECTED else actor.wounds
    elif _is_moot(game, kind, number):
        most = 0
    return max(0, min(number, most))


def _is_moot(game: Campaign, kind: int, number: int) -> object:
    actor = game.actor
    if kind == terms.CURE:
        return not actor.status & ~tags.STARVING
    if kind == terms.MEND:
        return not worn(game)
    if kind == terms.MAP:
        return not face_down(game)
    if kind == terms.STATUS:
        return actor.status & number or (actor.effects[effects.IMMUNE] and number != tags.EXHAUSTED)
    return (
        (kind == terms.AUGMENT and actor.augments >> number & 1)
        or (kind == terms.KNACK and actor.knacks >> number & 1)
        or (kind == terms.DOMAIN and actor.domains[number - 1] >= balance.MAX_DOMAIN)
        or (kind == terms.SCAR and actor.effects[effects.NO_SCARS])
    )


def worn(game: Campaign) -> list[int]:
    """Return the pack slots of the gear that repairs would help."""
    pack = game.actor.pack
    return [
        slot
        for slot in pack.filled()
        if pack.uses[slot] < tables.ITEM_USES[pack.items[slot]]
        and not tables.ITEM_TAGS[pack.items[slot]] & tags.CONSUMABLE
    ]


def face_down(game: Campaign) -> list[int]:
    """Return the map's hidden tiles."""
    noted = game.tile_marks
    return [tile for tile in range(geometry.FRACTURE) if not noted[tile] & tile_marks.REVEALED]
