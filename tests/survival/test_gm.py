"""The GM's hand on the sheets."""

import pytest

from core.survival import gm
from core.survival.state.campaign import TABLE_SIZE, Table
from core.survival.state.fields import wipe
from core.survival.terms import check_parts, domains, tags
from tests.survival.situations import card, contents, give, stack


@pytest.fixture
def table():
    laid = Table(bytearray(TABLE_SIZE))
    gm.begin(laid, b"table", 2)
    for survivor in laid.party:
        gm.pick_domain(laid, domains.COMBAT)
        survivor.background = 0
        wipe(survivor.pack.items)
    laid.refresh()
    return laid


@pytest.mark.parametrize(("seat", "seats"), [(0, 2), (1, 2), (2, 3)])
def test_only_the_seat_after_the_last_is_added(table, seat, seats):
    gm.replace(table, seat)
    assert (table.seats, len(table.party), table.seat) == (seats, seats, seat)


@pytest.mark.parametrize(("drawn", "outcome"), [("AS", gm.PASSED), ("2S", gm.FAILED)])
def test_a_checks_result_stands_until_the_next_thing_is_done(table, drawn, outcome):
    gm.call(table, 0, domains.FINESSE, 12)
    stack(table, drawn)
    gm.resolve(table, 0)
    assert (table.outcome, table.drawn) == (outcome, card(drawn))
    gm.new_day(table)
    assert (table.outcome, table.drawn) == (0, 0)


@pytest.mark.parametrize(("asked", "tn"), [(0, 1), (1, 1), (99, gm.MOST_TN)])
def test_a_check_needs_at_least_one(table, asked, tn):
    gm.call(table, 0, domains.FINESSE, asked)
    assert (table.tn_parts[check_parts.PART_BASE], table.drawn) == (tn, 0)


def test_wounds_go_back_to_none_and_statuses_come_and_go_one_by_one(table):
    survivor = table.actor
    for wounds in (2, 0):
        gm.set_wounds(survivor, wounds)
        assert survivor.wounds == wounds
    for status in (tags.SICK, tags.INFECTED, tags.STARVING, tags.SICK):
        gm.toggle_status(survivor, status)
    assert survivor.status == tags.INFECTED | tags.STARVING


@pytest.mark.parametrize(
    ("key", "uses", "left"),
    [("rope", 0, [("rope", 0)]), ("supplies", 1, [("supplies", 1)]), ("supplies", 0, [])],
)
def test_only_a_consumable_goes_with_its_last_use(table, key, uses, left):
    gm.set_uses(table.actor, give(table.actor, key), uses)
    assert contents(table.actor) == left
