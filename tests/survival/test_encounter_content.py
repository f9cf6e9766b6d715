"""The game's own encounters, and what the packer says of a bad one."""

import pytest

from core.survival.state import tables
from core.survival.terms import changes, effects
from core.survival.terms import encounter_terms as terms
from host_sim.packing import encounter_checks, encounters
from host_sim.packing.encounter_table import read_encounters
from host_sim.packing.survival import TABLES
from host_sim.support.errors import UserError
from tests import own_tables

ROWS = read_encounters(TABLES)


def after(outcome):
    return [ROWS[one.number - 1] for one in outcome.effects if one.kind == changes.LATER]


def weeks(row):
    """Return the most weeks that the chain from this row spans."""
    return 1 + max((weeks(sequel) for one in row.outcomes() for sequel in after(one)), default=0)


def endings(row):
    """Return the epilogue at the end of every way through a chain."""
    reachable = [outcome for outcome in row.outcomes() if outcome.tale]
    return [
        said
        for one in reachable
        for said in (endings(after(one)[0]) if after(one) else [one.epilogue])
    ]


def test_there_are_enough_with_traders_and_every_kind_of_key():
    options = [option for row in ROWS for option in row.options]
    assert len(ROWS) >= 48
    assert any(effect.kind == changes.GEAR for one in options for effect in one.price.effects)
    keys = {need.kind for option in options for need in option.needs}
    assert keys == {terms.TAG, changes.ITEM, terms.BACKGROUND, changes.AUGMENT}


def test_three_chains_span_three_weeks():
    sequels = encounter_checks.sequels(ROWS)
    openers = [row for number, row in enumerate(ROWS, 1) if number not in sequels]
    assert [weeks(row) for row in openers].count(3) >= 3


@pytest.mark.parametrize("story", [0, 1])
def test_every_way_through_a_story_reaches_an_epilogue_by_the_third_week(story):
    opener = ROWS[tables.column("stories.opens")[story] - 1]
    assert weeks(opener) == 3
    assert all(endings(opener))
    assert len(set(endings(opener))) > 3


def test_there_are_enough_encounters_endings_and_knacks_that_bend_a_rule():
    knacks = [
        tables.numbers("knacks.perk", row)[1::2] for row in range(1, tables.count(tables.KNACKS))
    ]
    assert len(knacks) == 15
    assert sum(max(named) >= effects.EARLY_NIGHT for named in knacks) >= 10
    assert len(ROWS) >= 80
    assert list(tables.column("endings.story")[1:]) == [0, 0, 0, 1, 1, 1]


@pytest.fixture
def pack(tmp_path):
    """Packs the tests' tables with one more encounter."""
    folder = own_tables.copy_to(tmp_path / "tables")
    path = folder / "encounters.toml"
    before = path.read_text("utf-8")

    def with_row(first, second='get = "1 ap"', head=""):
        options = "".join(
            f"[[new.option]]\nlabel = 'Go'\nsay = 'Gone.'\n{one}\n"
            for one in (first, second)
            if one
        )
        story = "" if "story" in head else "story = 'New.'"
        path.write_text(f"{before}\n[new]\nname = 'New'\n{story}\n{head}\n{options}", "utf-8")
        return {(name, index): data for name, index, data in encounters.entries(folder)}

    return with_row


def test_a_new_row_moves_no_other(pack, tmp_path):
    before = list(encounters.entries(own_tables.copy_to(tmp_path / "plain")))
    packed = pack('get = "2 food"')
    assert all(packed[name, index].startswith(data) for name, index, data in before)
    assert {name for name, _ in packed} == {name for name, _, _ in before}
    assert len(packed) > len(before)


def test_phrases_may_be_typed_loosely(pack):
    clean = pack('needs = "Medical, gas_mask"\npay = "2 ap"\nget = "3 food, piston_arm"')
    assert clean == pack(
        'needs = ["[medical]", "Gas mask"]\npay = "-2AP"\nget = "+3 Food,Piston arm,"'
    )


FAILS = "\nfail_say = 'No.'"


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        (('pay = "2 food"\nget = "loot"', 'needs = "rope"'), r"\[new\] is a dead end"),
        (('get = "later new"',), "never be reached: only its own sequels"),
        (('get = "food"', 'get = "ap"', 'when = "road, base"'), "never be reached: no moment"),
        (('needs = "Shelter"\nget = "food"',), r"option 1\] can never be reached: no item"),
        (('pay = "9 wounds"\nget = "loot"',), "nobody could pay"),
        (('get = "food"\nfail_get = "wound"',), "nobody can reach its failure"),
        (('get = "2 ap"',), r"option 2\] is no choice"),
        (('luck = 8\nget = "1 ap"\nfail_get = "wound"' + FAILS,), r"option 1\] is no choice"),
        (('get = "food"', ""), "two or three"),
        (('get = "food"', 'get = "ap"', f'story = "{"Long words. " * 15}"'), "no room for '.*Long"),
        (('get = "field guide, street map, lead apron"',), "pixels too wide"),
        (('get = "food"', 'get = "ap"', 'story = "Café"'), r"\[new\] `story`: the font has no 'é'"),
        (('get = "2 fod"',), "did you mean 'food'"),
        (('get = "later nowhere"',), "unknown"),
        (('get = "99 food"',), "from 1 to 30"),
        (('get = "-knife"',), "can be taken away"),
        (('pay = "knife"',), "cannot be paid"),
        (('get = "gear"',), "random gear is `loot`"),
        (("get = 3",), "text in quotes"),
        (('check = "Force"' + FAILS,), "a trigger and a TN"),
        (('check = "Force 12"\nget = "food"',), "needs `fail_say`"),
        (('get = "fight hounds, loot"',), 'needs `when = "road"`'),
    ],
)
def test_a_fault_is_named(pack, fields, said):
    with pytest.raises(UserError, match=said):
        pack(*fields)
