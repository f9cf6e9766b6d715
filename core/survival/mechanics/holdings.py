"""What a survivor can draw on, and how worn it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import columns
from core.survival.terms import tags

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.containers import Goods
    from core.survival.state.survivor import Survivor


def reach(game: Campaign, survivor: Survivor) -> tuple[Goods, ...]:
    """Return what a survivor can draw on, best used up first. The Base feeds them anywhere."""
    near = survivor.pack, game.ground
    return near + (game.stash,) if game.has_base else near


def lying(game: Campaign, tile: int) -> list[int]:
    """Return the ground slots of what lies on a tile."""
    return game.ground.filled(tile)


def tagged(holder: Goods, tag: int) -> list[int]:
    """Return the slots of the unbroken items that have a tag."""
    items, uses, item_tags = holder.items, holder.uses, columns.ITEM_TAGS
    return [slot for slot in holder.filled() if item_tags[items[slot]] & tag and uses[slot]]


def provisions(holder: Goods) -> int:
    """Return the Food in one holder."""
    count = 0
    for slot in holder.filled():  # not by `tagged`, since a board allows few nested calls
        if columns.ITEM_TAGS[holder.items[slot]] & tags.PROVISION:
            count += holder.uses[slot]
    return count


def food(game: Campaign, survivor: Survivor) -> int:
    """Return the Food within a survivor's reach."""
    count = 0
    for holder in reach(game, survivor):
        count += provisions(holder)
    return count


def worn(holder: Goods, slot: int) -> int:
    """Return the Durability that a repair would give back."""
    item = holder.items[slot]
    if columns.ITEM_TAGS[item] & tags.CONSUMABLE:
        return 0
    return max(0, columns.ITEM_USES[item] - holder.uses[slot])


def most_worn(holder: Goods) -> tuple[int, int]:
    """Return the most Durability that one repair would give back, and to which slot."""
    return max([(worn(holder, slot), slot) for slot in holder.filled()] + [(0, 0)])


def wears(item: int) -> bool:
    """Say whether anything spends an item's Durability. If not, there is no need to show it."""
    return bool(columns.ITEM_TAGS[item] & (tags.TOOL | tags.ARMOR | tags.CONSUMABLE | tags.RANGED))
