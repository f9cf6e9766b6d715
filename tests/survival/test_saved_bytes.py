"""A campaign as format 1 saves it. Fields and rows may be added, but none may move."""

import tomllib
from pathlib import Path

import pytest

from core.save import reader
from core.save.store import Save
from core.survival.state import tables
from core.survival.state.campaign import CAMPAIGN_SIZE, Campaign, Table
from core.survival.state.containers import Goods
from core.survival.state.fields import Byte, Flags, Word
from core.survival.terms import geometry, structures, tallies
from tests.scenes.survival.party import company
from tests.survival.situations import contents

SAMPLES = Path(__file__).parents[1] / "save" / "samples"
RELEASED = tomllib.loads((SAMPLES / "format-1-survival.toml").read_text(encoding="utf-8"))
RETIRED = ("check_stake", "leads")  # the forecast works one out, and every station is on offer


def places(record, section):
    """Map each named part of a record to its first byte in the section, and its length."""
    found = {}

    def note(name, view):
        section[:] = bytes(len(section))
        view[0] = 1
        found[name] = [section.index(1), len(view)]

    for kind in type(record).__mro__:
        for name, field in vars(kind).items():
            if isinstance(field, Word) and field.low != field.at + 1:  # a byte that has grown
                note(name, record.data[field.low : field.low + 1])
                note(f"{name}_high", record.data[field.at : field.at + 1])
            elif isinstance(field, Byte):  # the third byte of Flags is new
                size = 1 + isinstance(field, Word | Flags)
                note(name, record.data[field.at : field.at + size])
    for name, part in vars(record).items():
        if isinstance(part, memoryview) and name != "data":
            note(name, part)
        elif isinstance(part, Goods):
            for column, view in vars(part).items():
                if isinstance(view, memoryview):
                    note(f"{name}_{column}", view)
    return found


def test_no_field_has_moved():
    section = bytearray(CAMPAIGN_SIZE)
    game = Campaign(section)
    for name, record in {"campaign": game, "first_survivor": game.actor}.items():
        found = places(record, section)
        kept = {field: place for field, place in RELEASED[name].items() if field not in RETIRED}
        assert {field: found.get(field) for field in kept} == kept


def test_no_field_takes_a_byte_that_old_saves_have_filled():
    section = bytearray(CAMPAIGN_SIZE)
    fields = places(Campaign(section), section).values()
    taken = {at for first, length in fields for at in range(first, first + length)}
    assert not taken & {RELEASED["campaign"][field][0] for field in RETIRED}


@pytest.mark.parametrize("table", RELEASED["rows"])
def test_no_row_has_moved(table):
    keys = RELEASED["rows"][table].split()
    assert [tables.key(table, row) for row in range(1, len(keys) + 1)] == keys


def test_a_party_in_the_fracture_and_a_gm_table_open_as_they_were_left():
    save = Save()
    reader.load([((SAMPLES / "format-1-games.sav").read_bytes(), False)], save.sections)
    game = Campaign(save.campaign)
    assert (game.day, game.gate, game.here >= geometry.FRACTURE) == (36, structures.GATE_OPEN, True)
    sheets = [(one.ap, one.grit, one.wounds) for one in game.survivors]
    assert sheets == [(9, 8, 0), (17, 6, 0), (22, 8, 0)]
    assert contents(game.actor) == [
        ("axe", 1),
        ("binoculars", 3),
        ("knife", 1),
        ("medkit", 3),
        ("pistol", 3),
        ("radio", 3),
        ("supplies", 5),
        ("supplies", 5),
    ]
    assert [game.tally(which) for which in range(tallies.FRACTURES + 1)] == [49, 8, 0, 5, 24, 0, 0]
    assert len(Table(save.table).party) == 4
    assert "Day 36" in company.join(save).text
    assert "Tove" in company.sit(save).text
