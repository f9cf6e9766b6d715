"""How a bot answers an encounter: by what the screen says each option costs, risks and brings."""

from core.survival.mechanics import encounter_options, encounter_stakes, inventory
from core.survival.moves import encounters
from core.survival.state import tables, world
from core.survival.state.campaign import Campaign
from core.survival.state.encounter_rows import Option, Outcome
from core.survival.terms import balance, effects, geometry, structures, tags
from core.survival.terms import encounter_terms as terms
from host_sim.bots import kit
from host_sim.bots.judgement import POINT, Move, health, wound_cost

# What one of each is worth, in AP.
_EACH = {
    terms.AP: 1.0,
    terms.LOSE_AP: -1.0,
    terms.GRIT: POINT,
    terms.LOSE_GRIT: -POINT,
    terms.FOCUS: 4 * POINT,
    terms.HEAL: 9.0,
}
_ONCE = {
    terms.CURE: 8.0,
    terms.MEND: 6.0,
    terms.CLEAR: 7.0,
    terms.KNACK: 18.0,
    terms.DOMAIN: 24.0,
    terms.FIGHT: -14.0,
    terms.LATER: 3.0,  # the screen says only that there is more to come
}
_STATUSES = {tags.EXHAUSTED: -16.0, tags.INFECTED: -18.0, tags.SICK: -12.0}
_BIONIC, _MUTATION = 30.0, 12.0
_HIT = 15.0  # for each point of Resolve that an augment adds to a blow
_FOOD, _LAST_FOOD = 1.8, 4.0
_SCRAP, _SPARE_SCRAP = 4.5, 1.0  # before the Repeater stands, and after
_LOOT = 6.0
_MAP_A_DAY = 2.0  # until the Shift
_SCARS = (-42.0, -18.0, -16.0, -22.0)  # by Domain: the Guardian is fought with Combat
_DEATH = -200.0


def choose(game: Campaign) -> Move:
    """Return the option that is worth most."""
    return max(open_moves(game), key=lambda move: worth(game, move[1]))


def first(game: Campaign) -> Move:
    """Return the first option that can be taken. A trade still parts with the sparest gear."""
    moves = open_moves(game)
    same = [
        move for move in moves if move[1] % terms.OPTION_SLOTS == moves[0][1] % terms.OPTION_SLOTS
    ]
    return max(same, key=lambda move: worth(game, move[1]))


def open_moves(game: Campaign) -> list[Move]:
    """Return the choices that are not refused."""
    return [move for move in encounters.offers(game) if not encounters.refusal(game, *move)]


def worth(game: Campaign, arg: int) -> float:
    """Return what a choice is expected to come to."""
    option = encounter_stakes.option_of(game, arg)
    total = _value(game, option.price) + _value(game, option.success)
    if encounter_stakes.is_trade(option):
        holder, slot = encounter_stakes.gear(game)[arg // terms.OPTION_SLOTS]
        total -= kit.worth(game.actor, slot) if holder is game.actor.pack else 1
    if not option.tn:
        return total
    least, most = encounter_options.odds(game, option)
    at_stake = stake(game, option)
    plain = at_stake * (100 - least) / 100
    if not option.trigger:
        return total - plain
    check = encounter_options.preview(game, option)
    spent = POINT * (check.tn - check.free) * (1.5 if game.here >= geometry.FRACTURE else 1)
    return total - min(plain, at_stake * (100 - most) / 100 + spent)


def stake(game: Campaign, option: Option) -> float:
    """Return how much worse an option's failure is than its success."""
    return _value(game, option.success) - _value(game, option.failure)


def check_stake(game: Campaign) -> float:
    """The same, for the option whose check is open."""
    return stake(game, encounter_stakes.option_of(game, game.check_arg))


def _value(game: Campaign, outcome: Outcome) -> float:
    total = 0.0
    food = inventory.food(game, game.actor)
    for kind, written in outcome.effects:
        if number := encounter_stakes.extent(game, kind, written, food):
            total += _effect(game, kind, number)
    return total


def _effect(game: Campaign, kind: int, number: int) -> float:
    actor = game.actor
    if kind in (terms.FOOD, terms.LOSE_FOOD):
        held = inventory.food(game, actor)
        after = held + (number if kind == terms.FOOD else -number)
        return _larder(after, actor.meal()) - _larder(held, actor.meal())
    if kind == terms.WOUND:
        return _DEATH if number >= health(actor) else -number * wound_cost(actor)
    if kind in (terms.SCRAP, terms.LOSE_SCRAP):
        each = _SPARE_SCRAP if world.built(game, structures.REPEATER) else _SCRAP
        return number * (each if kind == terms.SCRAP else -each)
    if kind in (terms.LOOT, terms.ITEM):
        # With no free slot, something else must go.
        count = number if kind == terms.LOOT else 1
        return _LOOT * (count + min(count, max(0, actor.room()))) / 2
    if kind == terms.MAP:
        return _MAP_A_DAY * (balance.WEEK - game.weekday)
    if kind == terms.SCAR:
        return _SCARS[number - 1]
    if kind == terms.STATUS:
        return _STATUSES[number]
    if kind == terms.AUGMENT:
        return (_MUTATION if _is_mutation(number) else _BIONIC) + _HIT * _hits_harder(number)
    return _EACH.get(kind, 0) * number + _ONCE.get(kind, 0)


def _larder(food: int, meal: int) -> float:
    """Tonight's meal and tomorrow's count for more than the rest."""
    needed = min(food, 2 * meal)
    return needed * _LAST_FOOD + (food - needed) * _FOOD


def _is_mutation(augment: int) -> bool:
    return tables.AUGMENT_STATION[augment] == structures.CHEM_STATION


def _hits_harder(augment: int) -> int:
    perk = tables.numbers("augments.perk", augment)
    return dict(zip(perk[1::2], perk[2::2], strict=True)).get(effects.MELEE_DAMAGE, 0)
