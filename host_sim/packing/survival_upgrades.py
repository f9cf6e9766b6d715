"""Reads upgrades.toml."""

from pathlib import Path
from typing import NamedTuple

from core.survival.terms import amenities, balance, sizes, tags
from host_sim.packing.survival_rows import TRIGGERS, Row, constants, read_rows
from host_sim.support.errors import UserError

AMENITIES = constants(amenities)
_STATIONS = {amenities.BIONICS, amenities.MUTATIONS}
_OF_JUST_ONE = ("bionics", "mutations", "gateway")
_USUAL_TN = 12
_USUAL_SUCCESSES = 3


class Upgrade(NamedTuple):
    row: Row
    scrap: int
    plan: tuple[int, int, int, int]  # as core.survival.state.upgrades returns it
    amounts: dict[int, int]  # by amenity

    def is_offered_from_the_start(self) -> bool:
        return bool(self.scrap) and not self.plan[3] and _STATIONS.isdisjoint(self.amounts)


def read(folder: Path) -> list[Upgrade]:
    """Return the Base and then its upgrades, or raise UserError for the first slip."""
    path = folder / "upgrades.toml"
    base, *rows = read_rows(path, "scrap trigger tn successes after effects", sizes.MOST_PERKS + 1)
    if base.key != "base" or base.fields.keys() != {"name", "about"}:
        base.refuse("is where the rules expect [base], with only `name` and `about`")
    upgrades = [Upgrade(base, 0, (0, 0, 0, 0), {}), *map(_upgrade, rows)]
    for name in _OF_JUST_ONE:
        giving = [one.row for one in upgrades if AMENITIES[name] in one.amounts]
        if not giving:
            raise UserError(f"{path}: one row must have the effect `{name}`")
        if giving[1:]:
            giving[1].refuse(f"has the effect `{name}`, as [{giving[0].key}] does: only one may")
    early = sum(one.is_offered_from_the_start() for one in upgrades)
    for one in upgrades:
        if one.plan[3] > early:
            one.row.refuse(f"`after` is {one.plan[3]}, but only {early} are offered from the start")
    return upgrades


def _upgrade(row: Row) -> Upgrade:
    amounts = dict(row.amounts("effects", AMENITIES, 30))
    if not amounts or min(amounts.values()) < 1:
        row.refuse("needs `effects`, each with an amount of 1 or more")
    plan = (
        row.choice("trigger", TRIGGERS, tags.MECHANIC).bit_length() - 1,
        row.number("tn", 1, 30, _USUAL_TN),
        row.number("successes", 1, balance.MOST_SUCCESSES, _USUAL_SUCCESSES),
        row.number("after", 0, sizes.MOST_PERKS, 0),
    )
    return Upgrade(row, row.number("scrap", 1, 24), plan, amounts)
