"""Moving items between the pack, the ground and the stash, and mending them at the Workshop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import holdings, inventory
from core.survival.state import columns, world
from core.survival.terms import (
    actions,
    amenities,
    balance,
    changes,
    events,
    named_rows,
    refusals,
    tags,
)

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.containers import Goods
    from core.survival.state.forecast import Forecast, Outcome
    from core.survival.terms.actions import Move


def offers(game: Campaign) -> list[Move]:
    """Return all that can be done with the items in reach, refused moves included."""
    pack = game.actor.pack
    home = world.at_base(game)
    moves = []
    for slot in pack.filled():
        if columns.ITEM_USE[pack.items[slot]]:
            moves.append((actions.USE, slot))
        if world.using(game, amenities.REPAIRS) and holdings.worn(pack, slot):
            moves.append((actions.REPAIR, slot))
        if home:
            moves.append((actions.STORE, slot))
        moves.append((actions.DISCARD, slot))
    moves += [(actions.TAKE, slot) for slot in game.ground.filled()]
    return moves + [(actions.FETCH, slot) for slot in stashed(game) if home]


def stashed(game: Campaign) -> list[int]:
    """Return the slots of all in the stash but its Food, which never needs fetching."""
    stash = game.stash
    food = holdings.tagged(stash, tags.PROVISION)
    return [slot for slot in stash.filled() if slot not in food]


def refusal(game: Campaign, action: int, slot: int) -> int:
    """Say why a move cannot be made, AP aside."""
    survivor = game.actor
    if action == actions.REPAIR:
        return refusals.NO_SCRAP if game.scrap < balance.REPAIR_SCRAP else 0
    if action == actions.STORE:
        has_room = fits(survivor.pack.items[slot], game.stash, game.stash.room())
        return 0 if has_room else refusals.STASH_FULL
    if action == actions.DISCARD:
        return 0
    source = game.ground if action == actions.TAKE else game.stash
    return 0 if fits(source.items[slot], survivor.pack, survivor.room()) else refusals.PACK_FULL


def foresee(game: Campaign, forecast: Forecast) -> None:
    """Fill in the Scrap that a repair takes. The other moves are free, and can be undone."""
    if forecast.action == actions.REPAIR:
        forecast.price.note(game.actor, changes.LOSE_SCRAP, balance.REPAIR_SCRAP)
        forecast.success.note(game.actor, changes.MEND)


def play(game: Campaign, forecast: Forecast, outcome: Outcome) -> None:
    """Make a move."""
    survivor, action, slot = game.actor, forecast.action, forecast.arg
    pack = survivor.pack
    if action == actions.REPAIR:
        pack.uses[slot] = columns.ITEM_USES[pack.items[slot]]
        survivor.tell(events.REPAIRED, pack.items[slot])
    elif action == actions.DISCARD:
        survivor.tell(events.DROPPED, pack.items[slot])
        inventory.drop(game, survivor, slot)
    elif action == actions.STORE:
        move(pack, slot, game.stash, game.stash.room())
    else:
        move(game.ground if action == actions.TAKE else game.stash, slot, pack, survivor.room())


def fits(item: int, holder: Goods, room: int) -> bool:
    """Say whether an item, or any part of a stack of Supplies, would go into a holder."""
    stacks = [holder.uses[slot] for slot in holder.filled() if holder.items[slot] == item]
    return room > 0 or (
        item == named_rows.SUPPLIES and min(stacks + [balance.STACK]) < balance.STACK
    )


def move(source: Goods, slot: int, target: Goods, room: int) -> None:
    """Move an item that fits. Supplies that do not fit stay behind."""
    item = source.items[slot]
    left = target.add(item, source.uses[slot], room)
    source.remove(slot)
    if left:
        source.add(item, left, 1)
