"""Works out what each depth offers each kit, and so every pair of roster and kit that can arise."""

from functools import cache
from itertools import product

from core.descent import kit as kits
from core.descent import score
from host_sim.descent_tables.catalogue import Depth, Pair, Roster, depths, spell_kit
from host_sim.support.errors import UserError

_LAST_ROW_POOL = 2  # a last row is met once, and costs the most to prove


def pool(depth: Depth, kit: int, level: int) -> list[Roster]:
    """Return the rosters of a level that a kit is offered: first those that need it most."""
    bought = set(kits.upgrades(kit))
    fitting = [roster for roster in depth.levels[level - 1] if bought >= roster.needs]
    if not fitting:
        raise UserError(f"depth {depth.number} has no level {level} for kit {spell_kit(kit)}")
    fitting.sort(key=lambda roster: -sum(1 + 2 * (at % kits.HEIGHT) for at in roster.needs))
    return fitting[: _LAST_ROW_POOL if level in depth.rows[-1] else depth.pool]


@cache
def kits_by_row(depth: Depth) -> list[set[int]]:
    """Return the kits that a player can hold on each row, whatever the prices."""
    held: list[set[int]] = [set() for _ in depth.rows]
    for orders in product(range(kits.ORDERS), repeat=kits.HEIGHT):
        richest = {0: 0}  # the most RAM that can be left with each kit
        for cleared, fork in enumerate(depth.rows):
            held[cleared].update(richest)
            income = score.pay(max(fork)) + score.MOST_RECYCLED + depth.carry * score.RAM_A_CYCLE
            paid = {kit: ram + income for kit, ram in richest.items()}
            richest = dict(paid)
            for (kit, ram), ladder in product(paid.items(), range(kits.LADDERS)):
                rung = kits.rungs(kit, ladder)
                if rung < kits.HEIGHT and len(kits.upgrades(kit)) < depth.upgrades:
                    lowest = depth.prices[ladder * kits.HEIGHT + rung]
                    left = ram - lowest - kits.markup(orders[rung], ladder, rung)
                    if left >= 0:
                        richest[kits.climb(kit, ladder)] = left
    return held


@cache
def pools(depth: Depth) -> dict[tuple[int, int], list[Roster]]:
    """Return the pool of each kit and level that can meet."""
    return {
        (kit, level): pool(depth, kit, level)
        for fork, held in zip(depth.rows, kits_by_row(depth), strict=True)
        for kit in sorted(held)
        for level in fork
    }


def pairs_at(depth: Depth) -> set[Pair]:
    return {Pair(roster, kit) for (kit, _), offered in pools(depth).items() for roster in offered}


@cache
def pairs() -> list[Pair]:
    found = set().union(*map(pairs_at, depths()))
    return sorted(found, key=lambda pair: (pair.roster.dive.number, pair.kit))
