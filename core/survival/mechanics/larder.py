"""Whether the Food will go round."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.mechanics import holdings
from core.survival.state import tables, world
from core.survival.state.survivor import bits
from core.survival.terms import amenities, balance, night_steps

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign

_PERCENT: Final = 100


def total(game: Campaign) -> int:
    """Return the Food that the whole party can reach."""
    holders = [game.stash, game.ground] + [survivor.pack for survivor in game.party]
    return sum([holdings.provisions(holder) for holder in holders])


def shift_ahead(game: Campaign) -> bool:
    """Say whether the Shift comes before the next meal."""
    return game.weekday == balance.WEEK - 1 and game.night < night_steps.SHIFTED


def harvest(game: Campaign, blight: int) -> int:
    """Return what a Shift grows. With everyone dead it still does, for the one who comes next."""
    each = 0
    for upgrade in bits(world.has(game, amenities.HARVEST)):
        each += tables.column("upgrades.harvest")[upgrade]
    return each * max(1, len(game.party)) * (_PERCENT - blight) // _PERCENT


def hungry(game: Campaign, spent: int = 0) -> int:
    """Return a bit for each seat that goes without tonight, if the actor has `spent` Food."""
    packs = [holdings.provisions(survivor.pack) for survivor in game.party]
    mine = game.party.index(game.actor)
    lying = holdings.provisions(game.ground) + min(0, packs[mine] - spent)
    packs[mine] = max(0, packs[mine] - spent)
    stashed = max(0, holdings.provisions(game.stash) + min(0, lying))
    # The Shift takes what lies on the ground, and brings the harvest.
    return _unfed(game, packs, stashed + (harvest(game, 0) if shift_ahead(game) else max(0, lying)))


def hungry_at_worst(game: Campaign, swept: bool) -> int:
    """The same, after the worst event that the Shift can draw. Wounds may crowd Food out."""
    grown = harvest(game, tables.column("events.worst_blight")[0])
    packs = [0 if swept else holdings.provisions(survivor.pack) for survivor in game.party]
    return _unfed(game, packs, holdings.provisions(game.stash) + grown)


def _unfed(game: Campaign, packs: list[int], shared: int) -> int:
    """They eat in the order of their seats, from their own packs first."""
    unfed = 0
    for survivor, carried in zip(game.party, packs):
        lacking = max(0, survivor.meal() - carried)
        if lacking > shared:
            unfed |= 1 << survivor.seat
        else:
            shared -= lacking
    return unfed
