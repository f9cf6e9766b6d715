"""Finding, eating and wearing out items."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import holdings
from core.survival.state import cards, columns, world
from core.survival.terms import events, tags
from core.survival.terms.named_rows import SUPPLIES
from core.survival.terms.sizes import BYTE_LIMIT, GROUND_SIZE

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.containers import Goods
    from core.survival.state.survivor import Survivor


def consume(holders: tuple[Goods, ...], count: int) -> None:
    """Use up Food, the smallest stacks first so that slots come free."""
    for holder in holders:
        for uses, slot in sorted(
            [(holder.uses[at], at) for at in holdings.tagged(holder, tags.PROVISION)]
        ):
            if uses > count:
                holder.uses[slot] -= count
                return
            holder.remove(slot)
            count -= uses


def gain(game: Campaign, survivor: Survivor, item: int, supplies: int = 0, told: int = 0) -> None:
    """Give a survivor a new item, or some Food, and tell of it as `told` if that is given.

    Food, samples and keepsakes go to the stash. Gear goes in the pack, and if that is
    full its owner is asked what to drop.
    """
    uses = supplies or columns.ITEM_USES[item]
    mask, pack = columns.ITEM_TAGS[item], survivor.pack
    gear = mask and not mask & tags.PROVISION
    packed = pack, pack.room() if gear else survivor.room(), events.IN_PACK
    ways: list[tuple[Goods, int, int]] = [packed, (game.ground, GROUND_SIZE, events.ON_GROUND)]
    if game.has_base and (not gear or (survivor.room() < 1 and world.at_base(game))):
        ways.insert(0, (game.stash, game.stash.room(), events.IN_STASH))
    for holder, room, where in ways:
        left = holder.add(item, uses, room)
        if not left:
            kind = events.SUPPLIED if supplies else told or (events.FOUND if mask else events.TOOK)
            survivor.tell(kind, supplies or item, where)
            return
        uses = left if supplies else uses


def stash_food(game: Campaign) -> None:
    """Move the Food that lies here into the stash, so that it is not left behind."""
    ground, stash = game.ground, game.stash
    for slot in holdings.tagged(ground, tags.PROVISION):
        stash.add(ground.items[slot], ground.uses[slot], stash.room())
        ground.remove(slot)


def supply(game: Campaign, survivor: Survivor, count: int) -> None:
    """Give a survivor Food."""
    if count > 0:
        gain(game, survivor, SUPPLIES, count)


def salvage(game: Campaign, survivor: Survivor, count: int) -> None:
    """Add to the party's Scrap."""
    if count > 0:
        game.scrap = min(game.scrap + count, BYTE_LIMIT)
        survivor.tell(events.SALVAGED, count)


def loot(game: Campaign, survivor: Survivor) -> None:
    """Give a survivor the item that a drawn card names."""
    gain(game, survivor, columns.ITEM_OF_CARD[cards.draw(game)])


def drop(game: Campaign, survivor: Survivor, slot: int) -> None:
    """Leave an item on the ground."""
    pack = survivor.pack
    game.ground.add(pack.items[slot], pack.uses[slot], GROUND_SIZE)
    pack.remove(slot)


def wear(survivor: Survivor, slot: int) -> None:
    """Spend 1 Durability. At 0 a [Consumable] is gone, and anything else is broken."""
    pack = survivor.pack
    pack.uses[slot] -= 1
    if not pack.uses[slot]:
        gone = bool(columns.ITEM_TAGS[pack.items[slot]] & tags.CONSUMABLE)
        survivor.tell(events.BROKE, pack.items[slot], gone)
        if gone:
            pack.remove(slot)
