"""Reads the Descent's tables, and works out every pair of roster and kit that can arise."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from core.descent import kit as kits
from core.descent import path, score
from core.dive import names
from host_sim.dive.catalogue import Dive, Loadout
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

TABLES = CONTENT / "descent" / "tables"
LEVELS = range(1, path.level(path.ROWS - 1, True) + 1)
FEWEST_ROWS = 12

_LAST_ROW_POOL = 2  # a last row is met once, and costs the most to prove


@dataclass(frozen=True)
class Upgrade:
    name: str
    gives: str
    topic: str
    lesson: str
    counter: str
    bounty: int
    hand: str = ""
    powers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Roster:
    name: str
    level: int
    law: str
    dive: Dive  # its loadouts are the kits

    @property
    def counters(self) -> list[int]:
        """The upgrades whose counters it holds."""
        return [at for at, each in enumerate(upgrades()) if each.counter in self.dive.fixed_row]

    @property
    def bounty(self) -> int:
        return sum(upgrades()[at].bounty for at in self.counters)


class Pair(NamedTuple):
    roster: Roster
    kit: int

    def __str__(self) -> str:
        return f"{self.roster.name} with kit {spell_kit(self.kit)}"


def spell_kit(kit: int) -> str:
    """Return the rungs of each ladder, such as 102."""
    return "".join(str(kits.rungs(kit, ladder)) for ladder in range(kits.LADDERS))


@cache
def upgrades() -> list[Upgrade]:
    return [Upgrade(**entry) for entry in read_toml(TABLES / "ladders.toml")["upgrade"]]


@cache
def loadouts(trace: int) -> tuple[Loadout, ...]:
    """Return the hand and the powers of each kit."""
    start = read_toml(TABLES / "ladders.toml")["start"]
    found = []
    for kit in range(kits.KITS):
        bought = [upgrades()[at] for at in kits.upgrades(kit)]
        powers = [power for each in bought for power in each.powers]
        hand = start["hand"] + "".join(each.hand for each in bought)
        found.append(Loadout(hand, trace, (*start["powers"], *powers)))
    return tuple(found)


@cache
def rosters() -> dict[int, Roster]:
    """Return the rosters, by the number under which each is played as a dive."""
    file = TABLES / "rosters.toml"
    tables = read_toml(file)
    found = {}
    for number, (name, entry) in enumerate(tables["rosters"].items(), names.FIRST_ROSTER):
        try:
            laws = [tables["laws"][law] for law in entry["laws"]]
            never = "|".join(law["never"] for law in laws)
            dive = Dive(number, entry["cards"], never, loadouts(2 * len(entry["cards"])))
            found[number] = Roster(
                name, entry["level"], " ".join(law["says"] for law in laws), dive
            )
        except KeyError as error:
            raise UserError(f"{file}: {name}: {error} is missing") from None
    return found


def pool(kit: int, level: int) -> list[Roster]:
    """Return the rosters of a level that a kit is offered: first those that counter it most."""
    bought = set(kits.upgrades(kit))
    fitting = [
        roster
        for roster in rosters().values()
        if roster.level == level and bought.issuperset(roster.counters)
    ]
    fitting.sort(key=lambda roster: -sum(1 + 2 * (at % kits.HEIGHT) for at in roster.counters))
    return fitting[
        : _LAST_ROW_POOL if level >= path.level(path.ROWS - 1, False) else path.POOL_SIZE
    ]


@cache
def kits_by_depth() -> list[set[int]]:
    """Return the kits that a player can hold on each row, whatever the prices."""
    held: list[set[int]] = [set() for _ in range(path.ROWS)]
    for orders in product(range(kits.ORDERS), repeat=kits.HEIGHT):
        richest = {0: 0}  # the most RAM that can be left with each kit
        for depth in range(path.ROWS):
            held[depth].update(richest)
            income = score.pay(path.level(depth, True)) + score.MOST_RECYCLED
            paid = {kit: ram + income for kit, ram in richest.items()}
            richest = dict(paid)
            for (kit, ram), ladder in product(paid.items(), range(kits.LADDERS)):
                rung = kits.rungs(kit, ladder)
                if rung < kits.HEIGHT:
                    left = ram - kits.listed_price(orders[rung], ladder, rung)
                    if left >= 0:
                        richest[kits.climb(kit, ladder)] = left
    return held


@cache
def pools() -> dict[tuple[int, int], list[Roster]]:
    """Return the pool of each kit and level that can meet."""
    return {
        (kit, level): pool(kit, level)
        for depth, held in enumerate(kits_by_depth())
        for kit in sorted(held)
        for level in (path.level(depth, False), path.level(depth, True))
    }


def pairs() -> list[Pair]:
    found = [Pair(roster, kit) for (kit, _), offered in pools().items() for roster in offered]
    return sorted(found, key=lambda pair: (pair.roster.dive.number, pair.kit))
