"""Packs encounters.toml into the records that core.survival.state.encounter_rows reads."""

from collections.abc import Iterator
from pathlib import Path

from core.survival.terms import encounter_terms as terms
from host_sim.packing import encounter_checks, survival_stories
from host_sim.packing.archive import Entry
from host_sim.packing.encounter_layout import Layout
from host_sim.packing.encounter_table import Encounter, Option, read_encounters
from host_sim.packing.survival import TABLES
from host_sim.packing.text import encode


def entries(folder: Path = TABLES) -> Iterator[Entry]:
    """Yield every encounter, or raise UserError for the first slip in one."""
    rows = read_encounters(folder)
    encounter_checks.check(rows)
    layout = Layout(folder)
    called = encounter_checks.sequels(rows) | survival_stories.called_encounters(folder)
    weights, epilogues = [0], [0]
    for number, row in enumerate(rows, 1):
        layout.check(row)
        yield from _encounter(number, row, layout)
        weights.append(0 if number in called else row.weight)
        epilogues.append(0)
        for branch, outcome in enumerate(row.outcomes()):
            if outcome.epilogue:
                epilogues[-1] |= 1 << branch
                index = number * 2 * terms.OPTION_SLOTS + branch
                yield "table.encounters.epilogue", index, encode(outcome.epilogue)
    yield "table.encounters.weight", 0, bytes(weights)
    yield "table.encounters.epilogues", 0, bytes(epilogues)
    yield "table.encounters.options", 0, bytes([0, *(len(row.options) for row in rows)])
    yield "table.encounters.when", 0, bytes([0, *(row.when for row in rows)])


def _encounter(number: int, row: Encounter, layout: Layout) -> Iterator[Entry]:
    yield "table.encounters.name", number, encode(row.name)
    yield "table.encounters.story", number, encode(layout.broken(row.story))
    for at, option in enumerate(row.options, number * terms.OPTION_SLOTS):
        yield "table.encounters.option", at, _option(option)
        yield "table.encounters.label", at, encode(option.label)
        yield "table.encounters.locked", at, encode(layout.locked(option))
        for branch, outcome in enumerate((option.success, option.failure), 2 * at):
            yield "table.encounters.tale", branch, encode(layout.broken(outcome.tale))


def _option(option: Option) -> bytes:
    packed = [option.trigger.bit_length(), option.tn]
    outcomes = option.price, option.success, option.failure
    for effects in (option.needs, *(outcome.effects for outcome in outcomes)):
        packed += [2 * len(effects), *(part for effect in effects for part in effect[:2])]
    return bytes(packed)
