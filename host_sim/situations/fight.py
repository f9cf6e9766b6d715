"""A survivor who is a match for an enemy, as their fight begins."""

from core.survival.mechanics import inventory, threats
from core.survival.state import columns, tables
from core.survival.state.campaign import Campaign
from core.survival.terms import balance, ranks, tags, tile_marks
from host_sim.situations import setting

_POINTS_ON_THE_MAP = 2  # the least in each Domain
_POINTS_IN_THE_FRACTURE = 4
_KNACKS_IN_THE_FRACTURE = 8
_DAY_OF_THE_FRACTURE = 4 * balance.WEEK + 1


def meet(enemy: int, seed: int) -> Campaign:
    """Return a campaign in which this enemy has just been met, where it lives."""
    rank = columns.ENEMY_RANK[enemy]
    inside = enemy not in tables.column("enemies.cards") and rank != ranks.HUNTER
    game = setting.begin(seed, _DAY_OF_THE_FRACTURE if inside else 1)
    if inside:
        setting.enter_fracture(game, at_anchor=rank == ranks.GUARDIAN)
    else:
        setting.found_base(game)
        setting.walk_out(game)
    if rank == ranks.GUARDIAN:
        game.story = tables.column("stories.guardian").index(enemy)
    equip(game, bool(inside or rank))
    setting.wake(game)
    game.tile_enemies[game.here] = enemy
    game.enemy_marks[game.here] = 0 if rank else tile_marks.GUARDS_LOOT
    threats.engage(game)
    return setting.settle(game)


def equip(game: Campaign, for_fracture: bool) -> None:
    """Train the survivor, and give them a weapon for each zone, and armor."""
    survivor = game.actor
    least = _POINTS_IN_THE_FRACTURE if for_fracture else _POINTS_ON_THE_MAP
    survivor.domains[:] = bytes(max(points, least) for points in survivor.domains)
    if for_fracture:
        knacks = min(_KNACKS_IN_THE_FRACTURE, tables.count(tables.KNACKS) - 1)
        survivor.knacks = (1 << knacks + 1) - 2
    pick = max if for_fracture else min
    for tag in (tags.MELEE, tags.RANGED, tags.ARMOR):
        gear = [
            item
            for item, mask in enumerate(tables.numbers("items.tags"))
            if item and mask & tag and not mask & (tags.TOOL | tags.CONSUMABLE)
        ]
        if gear and not {*gear} & {*survivor.pack.items}:
            inventory.gain(game, survivor, pick(gear, key=_strength))


def _strength(item: int) -> tuple[int, int]:
    return columns.ITEM_DAMAGE[item], columns.ITEM_USES[item]
