"""Finding, eating and wearing out items."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import cards, tables, world
from core.survival.terms import events, tags
from core.survival.terms.named_rows import SUPPLIES
from core.survival.terms.sizes import BYTE_LIMIT, GROUND_SIZE

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.containers import Goods
    from core.survival.state.survivor import Survivor


def reach(game: Campaign, survivor: Survivor) -> tuple[Goods, ...]:
    """Return what a survivor can draw on, in the order in which it is best used up."""
    if world.at_base(game):
        return game.ground, game.stash, survivor.pack
    return game.ground, survivor.pack


def lying(game: Campaign, tile: int) -> list[int]:
    """Return the ground slots of what lies on a tile."""
    return game.ground.filled(tile)


def tagged(holder: Goods, tag: int) -> list[int]:
    """Return the slots of the unbroken items that have a tag."""
    items, uses, item_tags = holder.items, holder.uses, tables.ITEM_TAGS
    return [slot for slot in holder.filled() if item_tags[items[slot]] & tag and uses[slot]]


def provisions(holder: Goods) -> int:
    """Return the Supplies in one holder."""
    return sum([holder.uses[slot] for slot in tagged(holder, tags.PROVISION)])


def food(game: Campaign, survivor: Survivor) -> int:
    """Return the Supplies within a survivor's reach."""
    count = 0
    for holder in reach(game, survivor):
        count += provisions(holder)
    return count


def consume(holders: tuple[Goods, ...], count: int) -> None:
    """Use up Supplies, the smallest stacks first so that slots come free."""
    for holder in holders:
        for uses, slot in sorted([(holder.uses[at], at) for at in tagged(holder, tags.PROVISION)]):
            if uses > count:
                holder.uses[slot] -= count
                return
            holder.remove(slot)
            count -= uses


def gain(game: Campaign, survivor: Survivor, item: int, supplies: int = 0) -> None:
    """Give a survivor a new item, or some Supplies. What does not fit is stashed or set down."""
    uses = supplies or tables.ITEM_USES[item]
    where = events.IN_PACK
    left = survivor.pack.add(item, uses, survivor.room())
    if left and world.at_base(game):
        where = events.IN_STASH
        left = game.stash.add(item, left if supplies else uses, game.stash.room())
    if left:
        where = events.ON_GROUND
        game.ground.add(item, left if supplies else uses, GROUND_SIZE)
    survivor.tell(events.SUPPLIED if supplies else events.FOUND, supplies or item, where)


def supply(game: Campaign, survivor: Survivor, count: int) -> None:
    """Give a survivor Supplies."""
    if count > 0:
        gain(game, survivor, SUPPLIES, count)


def salvage(game: Campaign, survivor: Survivor, count: int) -> None:
    """Add to the party's Scrap."""
    if count > 0:
        game.scrap = min(game.scrap + count, BYTE_LIMIT)
        survivor.tell(events.SALVAGED, count)


def loot(game: Campaign, survivor: Survivor) -> None:
    """Give a survivor the item that a drawn card names."""
    gain(game, survivor, tables.ITEM_OF_CARD[cards.draw(game)])


def drop(game: Campaign, survivor: Survivor, slot: int) -> None:
    """Leave an item on the ground."""
    pack = survivor.pack
    game.ground.add(pack.items[slot], pack.uses[slot], GROUND_SIZE)
    survivor.tell(events.DROPPED, pack.items[slot])
    pack.remove(slot)


def wear(survivor: Survivor, slot: int) -> None:
    """Spend 1 Durability. At 0 a [Consumable] is gone, and anything else is broken."""
    pack = survivor.pack
    pack.uses[slot] -= 1
    if not pack.uses[slot]:
        gone = bool(tables.ITEM_TAGS[pack.items[slot]] & tags.CONSUMABLE)
        survivor.tell(events.BROKE, pack.items[slot], gone)
        if gone:
            pack.remove(slot)


def wears(item: int) -> bool:
    """Say whether anything spends an item's Durability. If not, there is no need to show it."""
    return bool(tables.ITEM_TAGS[item] & (tags.TOOL | tags.ARMOR | tags.CONSUMABLE | tags.RANGED))
