"""A survivor who can try an encounter's options, and has a use for what they give."""

from collections.abc import Iterator, Sequence
from itertools import product

from core.survival import rules
from core.survival.mechanics import encounter_options, holdings, inventory
from core.survival.state import columns, encounter_marks, tables
from core.survival.state.campaign import Campaign
from core.survival.state.encounter_rows import Encounter, Option
from core.survival.terms import actions, balance, changes, domains, named_rows, tags
from core.survival.terms import encounter_terms as terms
from host_sim.situations import fight, setting

Key = tuple[int, int]  # what opens an option: a kind of thing, and its row

_SPARE_SLOTS = 2  # for what an option gives
_PERKS = (
    (changes.KNACK, tables.KNACKS),
    (changes.AUGMENT, tables.AUGMENTS),
    (terms.BACKGROUND, tables.BACKGROUNDS),
)


def meet(row: int, seed: int) -> Campaign:
    """Return a campaign at this encounter, with as many options open as one survivor can have."""
    encounter = Encounter(row)
    options = [encounter.option(index) for index in range(encounter.count)]
    tried = []
    for keys in product(*(list(_keys(option)) for option in options if option.needs)):
        game = _arrange(row, seed, options, keys)
        refused = sum(bool(rules.refusal(game, actions.CHOOSE, at)) for at in range(len(options)))
        if not refused:
            return game
        tried.append((refused, game))
    return min(tried, key=lambda attempt: attempt[0])[1]


def _keys(option: Option) -> Iterator[Key]:
    for kind, number in option.needs:
        if kind != terms.TAG:
            yield kind, number
            continue
        masks = tables.numbers("items.tags")
        holders = [[(changes.ITEM, at) for at in range(1, len(masks)) if masks[at] >> number & 1]]
        for perk, table in _PERKS:
            rows = range(1, tables.count(table))
            holders.append(
                [(perk, at) for at in rows if tables.numbers(f"{table}.perk", at)[0] >> number & 1]
            )
        yield from (found[0] for found in holders if found)


def _arrange(row: int, seed: int, options: list[Option], keys: Sequence[Key]) -> Campaign:
    is_sequel = not tables.column("encounters.weight")[row]
    game = setting.begin(seed, 1 + is_sequel * balance.WEEK)
    when = tables.column("encounters.when")[row]
    _place(game, when)
    outcomes = [
        change for option in options for change in option.success.effects + option.failure.effects
    ]
    kinds = {kind for kind, _ in outcomes}
    if changes.FIGHT in kinds:
        fight.equip(game, for_fracture=False)
    for key in keys:
        _grant(game, *key)
    # Enough for the dearest option, and for the worst that it can then take.
    prices = [change for option in options for change in option.price]
    stakes = {kind: _most(prices, kind) + _most(outcomes, kind) for kind, _ in prices + outcomes}
    _fund(game, stakes)
    _leave_wanting(game, kinds | ({changes.HEAL} if when & terms.WOUNDED else set()), stakes)
    game.encounter = row
    if when & terms.PRIZE:
        game.door, game.prize = row, game.here
    encounter_marks.note(game, row, encounter_marks.SEEN)
    return setting.settle(game)


def _most(listed: list[tuple[int, int]], wanted: int) -> int:
    return max((number for kind, number in listed if kind == wanted), default=0)


def _place(game: Campaign, when: int) -> None:
    around = (tags.URBAN if when & terms.URBAN else 0) | (tags.WILD if when & terms.WILD else 0)
    if when & terms.FRACTURE:
        setting.enter_fracture(game)
        game.actor.domains[:] = bytes(
            min(points + 1, balance.MAX_DOMAIN) for points in game.actor.domains
        )
    elif when & terms.BASE:
        setting.found_base(game, around)
    else:
        setting.walk_out(game, around)


def _grant(game: Campaign, kind: int, number: int) -> None:
    survivor = game.actor
    if kind == terms.BACKGROUND:
        survivor.background = number
    elif kind == changes.KNACK:
        survivor.knacks |= 1 << number
    elif kind == changes.AUGMENT:
        survivor.augments |= 1 << number
    elif number not in list(survivor.pack.items):
        survivor.pack.add(number, columns.ITEM_USES[number], 1)


def _fund(game: Campaign, stakes: dict[int, int]) -> None:
    survivor = game.actor
    setting.wake(game)
    for domain, held, needed in (
        (domains.RESILIENCE, survivor.room, _SPARE_SLOTS + stakes.get(changes.WOUND, 0)),
        (domains.COMBAT, survivor.max_grit, stakes.get(changes.LOSE_GRIT, 0)),
        (domains.FINESSE, survivor.max_ap, stakes.get(changes.LOSE_AP, 0)),
    ):
        while held() < needed and survivor.domains[domain] < balance.MAX_DOMAIN:
            survivor.domains[domain] += 1
    setting.wake(game)
    game.scrap = stakes.get(changes.LOSE_SCRAP, 0)
    if changes.GEAR in stakes and not encounter_options.gear(game):
        inventory.loot(game, survivor)
    lacking = stakes.get(changes.LOSE_FOOD, 0) - holdings.food(game, survivor)
    if lacking > 0:  # on the ground, it is within reach and takes no slot
        game.ground.add(named_rows.SUPPLIES, lacking, game.ground.room())


def _leave_wanting(game: Campaign, kinds: set[int], stakes: dict[int, int]) -> None:
    """A gift that would change nothing is not shown, so give the survivor a need of each."""
    survivor = game.actor
    if changes.HEAL in kinds:
        survivor.wounds = max(0, min(stakes.get(changes.HEAL, 1), survivor.room() - 1))
    if changes.CURE in kinds:
        survivor.afflict(tags.SICK)
    if changes.GRIT in kinds:
        kept = max(survivor.grit - stakes[changes.GRIT], stakes.get(changes.LOSE_GRIT, 0))
        survivor.grit = min(survivor.grit, kept)
    if changes.MEND in kinds:
        mendable = (
            item
            for item, mask in enumerate(tables.numbers("items.tags"))
            if mask & tags.TOOL and not mask & tags.CONSUMABLE and columns.ITEM_USES[item] > 1
        )
        if item := next(mendable, 0):
            survivor.pack.add(item, 1, survivor.room())
