"""Reads upgrades.toml."""

from pathlib import Path
from typing import NamedTuple

from core.survival.terms import amenities, effects, sizes
from host_sim.packing.survival_rows import Row, constants, read_rows
from host_sim.support.errors import UserError

AMENITIES = constants(amenities)
_OF_JUST_ONE = ("bionics", "mutations", "gateway")
_SHEET_EFFECTS = ("slots", "max_grit", "rooms")  # a room can be wrecked, and these must not fall


class Upgrade(NamedTuple):
    row: Row
    scrap: int
    amounts: dict[int, int]  # by amenity


def read(folder: Path) -> list[Upgrade]:
    """Return the Base and then its upgrades, or raise UserError for the first slip."""
    path = folder / "upgrades.toml"
    base, *rows = read_rows(path, "scrap gives effects tags holds", sizes.MOST_PERKS + 1)
    if base.key != "base" or base.fields.keys() != {"name", "about"}:
        base.refuse("is where the rules expect [base], with only `name` and `about`")
    upgrades = [Upgrade(base, 0, {}), *map(_upgrade, rows)]
    for name in _OF_JUST_ONE:
        giving = [one.row for one in upgrades if AMENITIES[name] in one.amounts]
        if not giving:
            raise UserError(f"{path}: one row must have `{name}` among what it `gives`")
        if giving[1:]:
            giving[1].refuse(f"gives `{name}`, as [{giving[0].key}] does: only one may")
    for one in upgrades:
        if amenities.GATEWAY in one.amounts and "scrap" in one.row.fields:
            one.row.refuse("is built from Parts, so it has no `scrap`")
    return upgrades


def _upgrade(row: Row) -> Upgrade:
    amounts = dict(row.amounts("gives", AMENITIES, 30))
    lasting = dict(row.amounts("effects", constants(effects), 100))
    if not (amounts or lasting) or min(amounts.values(), default=1) < 1:
        row.refuse("needs `effects`, or `gives` with amounts of 1 or more")
    for name in _SHEET_EFFECTS:
        if constants(effects)[name] in lasting:
            row.refuse(f"cannot have the effect `{name}`: a hunter may wreck it")
    if amenities.GATEWAY in amounts:
        return Upgrade(row, 0, amounts)
    return Upgrade(row, row.number("scrap", 1, 24), amounts)
