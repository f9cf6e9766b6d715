"""Dealing, and the codes that name deals."""

from collections import Counter
from itertools import pairwise

import pytest

from core.dive import codes, deal, layout, names, table
from host_sim.dive import proofs
from host_sim.dive.catalogue import dives

every_dive = pytest.mark.parametrize("number", dives())
CODES = range(1, codes.COUNT + 1)


def dealt(start, *arguments):
    state = bytearray(b"\xff" * layout.STATE_SIZE)
    start(state, *arguments)
    return state


def row(state):
    return "".join(names.LETTERS[table.kind(state, slot)] for slot in range(table.width(state)))


@pytest.mark.parametrize(("number", "limit"), [(1, 21), (2, 50), (3, 201)])
def test_fair_rows_are_dealt_evenly(number, limit):
    """The limits are chi-squared's at one chance in a thousand."""
    fair = proofs.dealt_rows(dives()[number])
    each = 30
    counts = Counter(
        row(dealt(deal.fresh, number, seed.to_bytes(4, "big"))) for seed in range(each * len(fair))
    )
    assert sorted(counts) == fair
    assert sum((count - each) ** 2 / each for count in counts.values()) < limit


def test_the_spare_codes_that_would_tilt_the_deal_are_never_drawn():
    drawn = [deal.code(dealt(deal.fresh, 9, seed.to_bytes(2, "big"))) for seed in range(400)]
    assert 3900 < max(codes.scramble(9, code) for code in drawn) < 11 * 360


def test_a_seed_always_gives_the_same_deal():
    states = [dealt(deal.fresh, number, b"seed") for number in (1, 2, 3)]
    assert [row(state) for state in states] == ["WMMT", "WTMXM", "WTSMXM"]


@every_dive
def test_a_deals_code_deals_the_same_row(number):
    state = dealt(deal.fresh, number, b"any")
    symbols = codes.text(number, deal.code(state)).removeprefix(f"{number}-")
    assert row(dealt(deal.from_code, number, codes.parse(symbols))) == row(state)


def test_a_code_names_the_same_row_for_ever():
    code = codes.parse("5172")
    released = range(1, 12)
    assert " ".join(row(dealt(deal.from_code, number, code)) for number in released) == (
        "WMTM MWMXT SWMMTX XWGMT MPWMX DPDMW EWDMD WMSWMU TCXXMW GWLMW EPSWDU"
    )


def test_every_code_has_its_own_four_symbols():
    texts = [codes.text(3, code) for code in CODES]
    assert (texts[0], texts[-1]) == ("3-1111", "3-8888")
    assert [codes.parse(text[2:]) for text in texts] == list(CODES)


@every_dive
def test_many_codes_name_each_row_and_near_codes_are_unrelated(number):
    scrambled = [codes.scramble(number, code) for code in CODES]
    assert sorted(scrambled) == list(range(codes.COUNT))
    rows = len(proofs.dealt_rows(dives()[number]))
    assert codes.COUNT // rows >= 10
    strides = Counter((second - first) % rows for first, second in pairwise(scrambled))
    assert max(strides.values()) < 3 * codes.COUNT / rows


def test_the_fixed_rows():
    assert [row(dealt(deal.fixed, number)) for number in (1, 2, 3)] == ["MMTW", "MXMTW", "MXTWSM"]
    assert [deal.trace(number) for number in (1, 2, 3)] == [8, 10, 12]


def test_any_order_of_the_roster_can_be_given():
    state = dealt(deal.from_row, 2, "mwxtm")
    assert (row(state), deal.code(state), table.beats_played(state)) == ("MWXTM", 0, 0)


@pytest.mark.parametrize("letters", ["", "MMT", "MMTWW", "MMTX", "MMT?", "MMT."])
def test_another_row_is_refused_and_the_state_kept(letters):
    state = dealt(deal.fixed, 2)
    with pytest.raises(ValueError, match=r"^M|^$"):
        deal.from_row(state, 1, letters)
    assert state == dealt(deal.fixed, 2)


def test_declaring_a_loadout_keeps_the_deal():
    state = dealt(deal.fresh, 11, b"any")
    before = row(state), deal.code(state)
    deal.declare(state, 2)
    assert (row(state), deal.code(state)) == before
    assert (deal.loadout(state), len(table.hand(state)), deal.loadouts(11)) == (2, 5, 3)


def test_byte_zero_tells_whether_there_is_a_dive():
    state = dealt(deal.fixed, 1)
    assert state[0]
    deal.clear(state)
    assert state.lstrip(b"\0") == b"\xff" * (layout.STATE_SIZE - layout.BOOKMARK)
