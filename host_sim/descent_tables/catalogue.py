"""Reads the Descent's tables: its upgrades, rosters and depths."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from core.descent import kit as kits
from core.descent import layout, path
from core.dive import names
from core.dive.layout import LONGEST_TRACE
from host_sim.dive.catalogue import Dive, Loadout
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

TABLES = CONTENT / "descent" / "tables"
FEWEST_ROWS = 12
RULES = {
    "": names.RESTLESS,
    "seesaw": names.SEESAW,
    "carousel": names.CAROUSEL,
    "relay": names.RELAY,
    "throne": names.THRONE,
}

_SLACK = 2  # cycles that a roster with no par leaves for a player to waste


@dataclass(frozen=True)
class Upgrade:
    name: str
    gives: str
    topic: str
    lesson: str
    counter: str
    hand: str = ""
    powers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Roster:
    name: str
    law: str
    dive: Dive  # its loadouts are the kits
    cycles: int  # in which each kit's strategy must clear it
    needs: frozenset[int]  # upgrades

    @property
    def is_deep(self) -> bool:
        return self.dive.rule != names.STILL


@dataclass(frozen=True, eq=False)
class Depth:
    """depths.toml explains each field."""

    number: int
    name: str
    teaser: str
    rows: list[list[int]]
    spare: int
    carry: int
    respite: int
    upgrades: int
    prices: list[int]
    bounties: list[int]
    level_points: int
    cycle_points: int
    pool: int
    levels: list[list[Roster]]
    welcome: str = ""
    lesson: dict[str, Any] | None = None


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
            found[number] = _read_roster(number, name, entry, tables["laws"])
        except KeyError as error:
            raise UserError(f"{file}: {name}: {error} is missing") from None
    return found


def _read_roster(number: int, name: str, entry: dict[str, Any], known: dict[str, Any]) -> Roster:
    cards, laws = entry["cards"], [known[law] for law in entry["laws"]]
    if "par" in entry:
        trace, cycles, rule = entry["par"], entry["par"], RULES[entry.get("rule", "")]
    else:
        trace, cycles, rule = 2 * len(cards), 2 * len(cards) - _SLACK, names.STILL
    needs = {at for at, each in enumerate(upgrades()) if each.counter in cards}
    if "needs" in entry:
        needs.add({each.name: at for at, each in enumerate(upgrades())}[entry["needs"]])
    dive = Dive(number, cards, "|".join(law["never"] for law in laws), loadouts(trace), rule)
    return Roster(name, " ".join(law["says"] for law in laws), dive, cycles, frozenset(needs))


def roster_named(name: str) -> Roster:
    for roster in rosters().values():
        if roster.name == name:
            return roster
    raise UserError(f"{TABLES / 'depths.toml'}: rosters.toml has no roster {name!r}")


@cache
def depths() -> list[Depth]:
    file = TABLES / "depths.toml"
    found = []
    for number, entry in enumerate(read_toml(file)["depth"]):
        levels = [list(map(roster_named, level)) for level in entry.get("levels", [])]
        try:
            found.append(Depth(number, **entry | {"levels": levels}))
        except TypeError as error:
            raise UserError(f"{file}: depth {number}: {error}") from None
        if problem := _misfit(found[-1]):
            raise UserError(f"{file}: depth {number}: {problem}")
    if len(found) != layout.DEPTHS:
        raise UserError(f"{file}: the save is laid out for {layout.DEPTHS} depths")
    return found


def _misfit(depth: Depth) -> str:
    if len(depth.rows) > path.SHOP or depth.pool > path.POOL_SIZE:
        return f"there is room for {path.SHOP} rows, and a pool of {path.POOL_SIZE}"
    if depth.spare > depth.carry:
        return "spare is more than carry"
    if not len(depth.prices) == len(depth.bounties) == len(upgrades()):
        return "prices and bounties must have one for each upgrade"
    if not all(0 < level <= len(depth.levels) for fork in depth.rows for level in fork):
        return "rows names a level that has no rosters"
    for roster in (roster for level in depth.levels for roster in level):
        if roster.dive.loadouts[0].trace + depth.carry + depth.respite > LONGEST_TRACE:
            return f"the trace of {roster.name} could pass {LONGEST_TRACE}"
    return ""
