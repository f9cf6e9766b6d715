"""What a bot keeps, picks up and drops."""

from functools import cache

from core.survival.mechanics import bonuses, holdings
from core.survival.moves import move_items, party
from core.survival.state import columns, world
from core.survival.state.campaign import Campaign
from core.survival.state.containers import Goods
from core.survival.state.survivor import Survivor
from core.survival.terms import actions, item_uses, named_rows, tags
from host_sim.bots.judgement import Move, kit_of

_WORTH_A_TRIP = 6  # to the pack's screen
_USE_WORTH = {
    item_uses.GRIT: 6,
    item_uses.AP: 5,
    item_uses.FOCUS: 5,
    item_uses.BLAST: 7,
    item_uses.ESCAPE: 3,
}


@cache
def _worth(item: int) -> float:
    mask = columns.ITEM_TAGS[item]
    if mask & tags.PROVISION:
        return 20
    if mask & tags.ARMOR:
        return 9
    if mask & tags.WEAPONS:
        return (10 if mask & tags.MELEE else 7) - bool(mask & tags.TOOL) * 3
    if mask & tags.MEDICAL:
        return 8
    matches = (mask & (tags.TRIGGERS | tags.SYNERGIES)).bit_count()
    return _USE_WORTH.get(columns.ITEM_USE[item], 0) + matches * 2.5


def worth(survivor: Survivor, slot: int) -> float:
    """Return how much a carried item is wanted. A second of a lasting kind is not."""
    pack = survivor.pack
    item, left = pack.items[slot], pack.uses[slot]
    if columns.ITEM_TAGS[item] & tags.PROVISION:
        return 4 + left * 2 if holdings.provisions(pack) - left >= survivor.meal() else 20
    if item == named_rows.MUTAGEN:
        return 12
    spare = not holdings.wears(item) and item in pack.items[:slot]
    return 0 if spare or not left else _worth(item)


def gain(survivor: Survivor, item: int) -> float:
    """Return what a new item would add to a survivor's kit, in AP."""
    mask = columns.ITEM_TAGS[item]
    if mask & tags.PROVISION:
        return 2 * columns.ITEM_USES[item]
    held = [other for _, other in kit_of(survivor)]
    role = mask & (tags.ARMOR if mask & tags.ARMOR else tags.WEAPONS * bonuses.is_weapon(item))
    alike = [other for other in held if other == item or _fills(other, role)]
    value = _worth(item) * (0.4 if alike else 2 if role else 1.3)
    if survivor.room() < 1 and held:
        value -= min(worth(survivor, least_wanted(survivor)), 8)
    return value


def _fills(item: int, role: int) -> bool:
    return bool(columns.ITEM_TAGS[item] & role) and (role == tags.ARMOR or bonuses.is_weapon(item))


def least_wanted(survivor: Survivor) -> int:
    """Return the slot to give up first."""
    return min(survivor.pack.filled(), key=lambda slot: worth(survivor, slot))


def tidy(game: Campaign, survivor: Survivor) -> Move | None:
    """Return a free move that improves a survivor's pack."""
    room = survivor.room()
    sources: list[tuple[int, Goods, list[int]]] = [
        (actions.TAKE, game.ground, game.ground.filled())
    ]
    if world.at_base(game):
        sources.append((actions.FETCH, game.stash, move_items.stashed(game)))
    for action, holder, slots in sources:
        for slot in slots:
            if _wanted(game, survivor, holder.items[slot], holder.uses[slot], room):
                return action, slot
    return None


def share_food(game: Campaign, survivor: Survivor) -> Move | None:
    """Return a gift of spare Food to someone who would starve tonight."""
    pack = survivor.pack
    for other in game.party:
        if other is not survivor and holdings.food(game, other) < other.meal():
            for slot in holdings.tagged(pack, tags.PROVISION):
                spare = holdings.provisions(pack) - pack.uses[slot] >= survivor.meal()
                if spare and move_items.fits(pack.items[slot], other.pack, other.room()):
                    return actions.GIVE, party.gift(other.seat, slot)
    return None


def _wanted(game: Campaign, survivor: Survivor, item: int, left: int, room: int) -> bool:
    if columns.ITEM_TAGS[item] & tags.PROVISION:
        return not game.has_base and move_items.fits(item, survivor.pack, room)
    if item == named_rows.MUTAGEN:
        return room > 0
    return room > 0 and bool(left) and gain(survivor, item) > _WORTH_A_TRIP


def repairable(item: int) -> bool:
    """Say whether an item is worth a repair."""
    return _worth(item) > 4
