"""What the changes in a forecast are worth to a bot, in AP."""

from core.survival.mechanics import holdings
from core.survival.state import columns, tables, upgrades
from core.survival.state.campaign import Campaign
from core.survival.state.forecast import Outcome
from core.survival.state.survivor import Survivor
from core.survival.terms import balance, changes, effects, tags
from host_sim.bots.judgement import POINT, wound_cost

# What one of each is worth, in AP.
_EACH = {
    changes.AP: 1.0,
    changes.LOSE_AP: -1.0,
    changes.GRIT: POINT,
    changes.LOSE_GRIT: -POINT,
    changes.FOCUS: 4 * POINT,
    changes.HEAL: 9.0,
    changes.LOSE_FOCUS: -2.2,
    changes.WEAR: -3.0,
    changes.FOE_MENDS: -2.0,
    changes.FOE_CALLS: -4.0,
}
_ONCE = {
    changes.CURE: 8.0,
    changes.MEND: 6.0,
    changes.CLEAR: 7.0,
    changes.KNACK: 30.0,
    changes.DOMAIN: 24.0,
    changes.FIGHT: -14.0,
    changes.THREAT: -14.0,
    changes.NOISE: -7.0,  # a second miss costs no more
    changes.LATER: 3.0,  # the screen says only that there is more to come
}
_STATUSES = {tags.EXHAUSTED: -16.0, tags.INFECTED: -18.0, tags.SICK: -12.0}
_BIONIC, _MUTATION = 30.0, 12.0
_HIT = 15.0  # for each point of Resolve that an augment adds to a blow
_FOOD, _LAST_FOOD = 1.8, 4.0
_SCRAP, _SPARE_SCRAP = 3.0, 1.0  # while the Base has space for a room, and after
_LOOT = 6.0
_MAP_A_DAY = 2.0  # until the Shift
_SCARS = (-42.0, -18.0, -16.0, -22.0)  # by Domain: the Guardian is fought with Combat
_DEATH = -200.0
_PART = 44.0
_PRIZE, _PRIZE_A_DAY = 28.0, 7.0  # it can wait for a fresher day, until the Shift
SACKING = 70.0


def worth(game: Campaign, outcome: Outcome | None) -> float:
    """Return what an outcome's own changes come to, its third beat and any death aside."""
    listed = outcome.changes if outcome else []
    return sum(_change(game, game.survivors[seat], kind, number) for kind, number, seat in listed)


def mortal_worth(game: Campaign, outcome: Outcome | None) -> float:
    """The same, counting its deaths."""
    return worth(game, outcome) + (_DEATH * outcome.kills.bit_count() if outcome else 0)


def _change(game: Campaign, survivor: Survivor, kind: int, number: int) -> float:
    if kind in (changes.FOOD, changes.LOSE_FOOD):
        held = holdings.food(game, survivor)
        after = held + (number if kind == changes.FOOD else -number)
        return _larder(after, survivor.meal()) - _larder(held, survivor.meal())
    if kind in (changes.WOUND, changes.SURE_WOUND, changes.COLLAPSE):
        return -number * wound_cost(survivor)
    if kind in (changes.SCRAP, changes.LOSE_SCRAP):
        each = _SCRAP if len(upgrades.rooms(game)) < upgrades.space(game) else _SPARE_SCRAP
        return number * (each if kind == changes.SCRAP else -each)
    if kind in (changes.LOOT, changes.ITEM):
        # With no free slot, something else must go.
        count = number if kind == changes.LOOT else 1
        return _LOOT * (count + min(count, max(0, survivor.room()))) / 2
    if kind in (changes.PART, changes.PRIZE):
        return _PART if kind == changes.PART else _PRIZE + _PRIZE_A_DAY * game.weekday
    if kind == changes.MAP:
        return _MAP_A_DAY * (balance.WEEK - game.weekday)
    if kind == changes.SCAR:
        return _SCARS[number - 1]
    if kind == changes.STATUS:
        return _STATUSES[number]
    if kind == changes.AUGMENT:
        return (_MUTATION if _is_mutation(number) else _BIONIC) + _HIT * _hits_harder(number)
    return _EACH.get(kind, 0) * number + _ONCE.get(kind, 0)


def _larder(food: int, meal: int) -> float:
    """Tonight's meal and tomorrow's count for more than the rest."""
    needed = min(food, 2 * meal)
    return needed * _LAST_FOOD + (food - needed) * _FOOD


def _is_mutation(augment: int) -> bool:
    return not columns.AUGMENT_IS_BIONIC[augment]


def _hits_harder(augment: int) -> int:
    perk = tables.numbers("augments.perk", augment)
    return dict(zip(perk[1::2], perk[2::2], strict=True)).get(effects.MELEE_DAMAGE, 0)
