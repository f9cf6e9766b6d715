"""Packs encounters.toml into the records that core.survival.state.encounter_rows reads."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from core.survival.terms import encounter_terms as terms
from host_sim.packing import encounter_checks
from host_sim.packing.archive import Entry
from host_sim.packing.encounter_layout import Layout
from host_sim.packing.encounter_table import Encounter, Option, Outcome, read_encounters
from host_sim.packing.survival import TABLES
from host_sim.packing.text import encode


def entries(folder: Path = TABLES) -> Iterator[Entry]:
    """Yield every encounter, or raise UserError for the first slip in one."""
    rows = read_encounters(folder)
    encounter_checks.check(rows)
    layout = Layout()
    sequels = encounter_checks.sequels(rows)
    weights, epilogues = [0], [0]
    for number, row in enumerate(rows, 1):
        layout.check(row)
        yield "table.encounters", number, _encounter(row, layout)
        weights.append(0 if row.day or number in sequels else row.weight)
        epilogues.append(0)
        for branch, outcome in enumerate(row.outcomes()):
            if outcome.epilogue:
                epilogues[-1] |= 1 << branch
                index = number * 2 * terms.OPTION_SLOTS + branch
                yield "table.encounters.epilogue", index, encode(outcome.epilogue)
    yield "table.encounters.weight", 0, bytes(weights)
    yield "table.encounters.epilogues", 0, bytes(epilogues)
    yield "table.encounters.day", 0, bytes([0, *(row.day for row in rows)])
    yield "table.encounters.when", 0, bytes([0, *(row.when for row in rows)])


def _encounter(row: Encounter, layout: Layout) -> bytes:
    options = (_option(option, layout) for option in row.options)
    return _record(encode(row.name), encode(layout.broken(row.story)), *options)


def _option(option: Option, layout: Layout) -> bytes:
    results = option.success, option.failure
    return _record(
        encode(option.label),
        encode(layout.locked(option)),
        bytes((option.trigger.bit_length(), option.tn)),
        _pairs((need.kind, need.number) for need in option.needs),
        _effects(option.price),
        *(_record(encode(layout.broken(one.tale)), _effects(one)) for one in results),
    )


def _effects(outcome: Outcome) -> bytes:
    return _pairs((effect.kind, effect.number) for effect in outcome.effects)


def _pairs(pairs: Iterable[tuple[int, int]]) -> bytes:
    return b"".join(map(bytes, pairs))


def _record(*fields: bytes) -> bytes:
    return b"".join(len(field).to_bytes(2, "big") + field for field in fields)
