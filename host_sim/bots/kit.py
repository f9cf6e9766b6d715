"""What a bot keeps, stashes, picks up and drops."""

from functools import cache

from core.survival.mechanics import inventory
from core.survival.moves import move_items, party, use_item
from core.survival.state import tables, world
from core.survival.state.campaign import Campaign
from core.survival.state.survivor import Survivor
from core.survival.terms import actions, item_uses, named_rows, structures, tags
from host_sim.bots.judgement import Move

_SPARE_SLOTS = 1  # kept free for the day's forage
_USE_WORTH = {
    item_uses.GRIT: 6,
    item_uses.AP: 5,
    item_uses.FOCUS: 5,
    item_uses.BLAST: 7,
    item_uses.ESCAPE: 3,
}


@cache
def _worth(item: int) -> float:
    mask = tables.ITEM_TAGS[item]
    if mask & tags.PROVISION:
        return 20
    if mask & tags.ARMOR:
        return 9
    if mask & tags.WEAPONS:
        return (10 if mask & tags.MELEE else 7) - bool(mask & tags.TOOL) * 3
    if mask & tags.MEDICAL:
        return 8
    matches = (mask & (tags.TRIGGERS | tags.SYNERGIES)).bit_count()
    return _USE_WORTH.get(use_item.ITEM_USE[item], 0) + matches * 2.5


def worth(survivor: Survivor, slot: int) -> float:
    """Return how much a carried item is wanted. A second of a lasting kind is not."""
    pack = survivor.pack
    item, left = pack.items[slot], pack.uses[slot]
    if tables.ITEM_TAGS[item] & tags.PROVISION:
        return 4 + left * 2 if inventory.provisions(pack) - left >= survivor.meal() else 20
    spare = not inventory.wears(item) and item in pack.items[:slot]
    return 0 if spare or not left else _worth(item)


def least_wanted(survivor: Survivor) -> int:
    """Return the slot to give up first."""
    return min(survivor.pack.filled(), key=lambda slot: worth(survivor, slot))


def tidy(game: Campaign, survivor: Survivor, rations: int) -> Move | None:
    """Return a free move that improves a survivor's pack, which should hold `rations` Supplies."""
    pack = survivor.pack
    room = survivor.room()
    home = world.at_base(game)
    for slot in game.ground.filled():
        item = game.ground.items[slot]
        if _wanted(game, survivor, item, game.ground.uses[slot], room):
            return actions.TAKE, slot
    if home and (move := _use_stash(game, survivor, rations, room)):
        return move
    if room < 1 and not home and pack.filled():
        slot = least_wanted(survivor)
        if not worth(survivor, slot) and not _is_specimen(pack.items[slot]):
            return actions.DISCARD, slot
    return None


def share_food(game: Campaign, survivor: Survivor) -> Move | None:
    """Return a gift of spare Supplies to someone who would starve tonight."""
    pack = survivor.pack
    for other in game.party:
        if other is not survivor and inventory.food(game, other) < other.meal():
            for slot in inventory.tagged(pack, tags.PROVISION):
                spare = inventory.provisions(pack) - pack.uses[slot] >= survivor.meal()
                if spare and move_items.fits(pack.items[slot], other.pack, other.room()):
                    return actions.GIVE, party.gift(other.seat, slot)
    return None


def _is_specimen(item: int) -> bool:
    return not tables.ITEM_TAGS[item] or item == named_rows.MUTAGEN


def _wanted(game: Campaign, survivor: Survivor, item: int, left: int, room: int) -> bool:
    if tables.ITEM_TAGS[item] & tags.PROVISION:
        return move_items.fits(item, survivor.pack, room)
    if _is_specimen(item):
        return room > 0 and not world.at_base(game)
    spare = not inventory.wears(item) and item in survivor.pack.items
    return room > _SPARE_SLOTS and bool(left and _worth(item)) and not spare


def _use_stash(game: Campaign, survivor: Survivor, rations: int, room: int) -> Move | None:
    pack, stash = survivor.pack, game.stash
    carried = inventory.provisions(pack)
    stash_room = stash.room()
    repairs = world.built(game, structures.WORKSHOP)
    for slot in pack.filled():
        item = pack.items[slot]
        if tables.ITEM_TAGS[item] & tags.PROVISION:
            surplus = carried - pack.uses[slot] >= rations
        elif item == named_rows.MUTAGEN:
            surplus = False
        elif not pack.uses[slot]:
            if not (repairs and repairable(item)):
                return actions.DISCARD, slot
            surplus = False
        else:
            surplus = not worth(survivor, slot)
        if surplus and move_items.fits(item, stash, stash_room):
            return actions.STORE, slot
    gear = [
        slot for slot in pack.filled() if not tables.ITEM_TAGS[pack.items[slot]] & tags.PROVISION
    ]
    if gear and room < _SPARE_SLOTS and stash_room > 4:
        return actions.STORE, min(gear, key=lambda slot: worth(survivor, slot))
    best = (0.0, 0)
    for slot in stash.filled():
        item = stash.items[slot]
        if tables.ITEM_TAGS[item] & tags.PROVISION:
            if carried < rations and move_items.fits(item, pack, room):
                return actions.FETCH, slot
        elif _wanted(game, survivor, item, stash.uses[slot], room):
            best = max(best, (_worth(item), slot))
    return (actions.FETCH, best[1]) if best[0] else None


def repairable(item: int) -> bool:
    """Say whether an item is worth a repair."""
    return _worth(item) > 4
