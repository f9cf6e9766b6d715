"""Checks the committed proofs with the game's rules alone, and the solver against its results."""

from dataclasses import replace

import pytest

from core import assets
from core.dive import deal, layout, moves, names, pace, rules, table
from host_sim.dive import proofs
from host_sim.dive.catalogue import dives, kinds
from host_sim.dive.notation import Line
from host_sim.dive.prove import prove
from host_sim.dive.shortest import shortest_win
from host_sim.dive.solver import Solver
from tests.dive.playing import EVERY_LOADOUT, proven_lines, sight, survives

LATER_DIVES = range(4, 12)  # those that were released
PLAIN_POWERS = ("GENTLE_JAM", "DEEP_SCAN", "CONDENSE")


@pytest.mark.parametrize(("number", "loadout"), EVERY_LOADOUT)
def test_one_strategy_clears_every_dealt_row_with_no_gamble(number, loadout):
    dive = dives()[number]
    lines = proven_lines(number, loadout)
    assert assets.blob("deals.rows", number) == kinds("".join(line.row for line in lines))
    assert {line.row for line in lines} <= set(dive.lawful_rows())

    # One strategy: a move depends on nothing but what has been seen.
    strategy = {}
    cycles = []
    for line in lines:
        state, seen = line.opening(), ()
        for played, move in enumerate(line.moves):
            assert move in moves.legal(state)
            assert pace.fewest_beats(state) <= len(line.moves) - played
            assert strategy.setdefault(seen, move) == move
            seen = (*seen, hash(sight(rules.play(state, move))))
        assert table.result(state) == names.WON
        cycles.append(table.cycle(state))
    assert max(cycles) == deal.par(number, loadout)

    # No gamble: it won every dealt row, and it never dooms a lawful row that is not dealt.
    for row in set(dive.lawful_rows()) - {line.row for line in lines}:
        state, seen = dive.opening(row, loadout), ()
        while seen in strategy:
            assert survives(state, strategy[seen])
            seen = (*seen, hash(sight(rules.play(state, strategy[seen]))))


@pytest.mark.parametrize(("number", "rows", "cycles"), [(1, 6, 6), (2, 24, 6), (3, 144, 8)])
def test_the_solver_finds_the_early_dives_fair_rows_and_worst_case(number, rows, cycles):
    solver = Solver(dives()[number])
    fair = solver.fair_rows() if number < 3 else dives()[number].lawful_rows()
    assert fair == proofs.dealt_rows(dives()[number])
    assert (len(fair), solver.worst_case(fair), deal.par(number)) == (rows, cycles, cycles)


@pytest.mark.parametrize("number", [1, 4, 5, 6])
def test_the_quick_proofs_are_what_the_solver_writes_today(number):
    assert prove(dives()[number]) == proven_lines(number)


def test_dive_1_deals_the_rows_with_the_warden_on_an_edge():
    dive = dives()[1]
    assert proofs.dealt_rows(dive) == [row for row in dive.orders() if "W" in row[0] + row[-1]]


def test_no_play_clears_a_warden_beside_a_shredder_on_dive_2():
    dive = dives()[2]
    lost = [row for row in dive.orders() if not shortest_win(Line(dive, row))]
    assert lost == [row for row in dive.orders() if "WX" in row or "XW" in row]
    assert len(lost) == 24


@pytest.mark.parametrize("number", LATER_DIVES)
def test_a_later_dive_deals_every_lawful_row_and_its_fixed_row(number):
    dive = dives()[number]
    assert proofs.dealt_rows(dive) == dive.lawful_rows()
    assert len(dive.lawful_rows()) >= 24
    assert dive.fixed_row in dive.lawful_rows()


@pytest.mark.parametrize("number", LATER_DIVES)
def test_a_later_dives_new_idea_is_needed(number):
    """With dive 3's hand and powers, not even a player who knows the fixed row can clear it."""
    dive = dives()[number]
    plain = replace(dive.loadouts[0], hand="shb", powers=PLAIN_POWERS, trace=20)
    assert shortest_win(Line(replace(dive, loadouts=(plain,)), dive.fixed_row)) is None


@pytest.mark.parametrize(
    ("number", "row", "change"),
    [
        (7, "EMWDD", {"hand": "shhb"}),
        (8, "UMWWMS", {"powers": PLAIN_POWERS}),
        (9, "XXMCTW", {"powers": (*PLAIN_POWERS, "SHIELD")}),
    ],
)
def test_the_rest_of_the_hand_does_not_replace_the_new_idea(number, row, change):
    dive = dives()[number]
    without = replace(dive, loadouts=(replace(dive.loadouts[0], **change),))
    assert shortest_win(Line(without, row)) is None


@pytest.mark.parametrize(("number", "loadout"), [each for each in EVERY_LOADOUT if each[0] <= 11])
def test_the_trace_is_twice_the_cards_until_kills_outrun_it_then_par_plus_two(number, loadout):
    costs_a_cycle = (number, loadout) == (11, 2)  # the bigger hand
    loose, tight = 2 * len(deal.roster(number)), deal.par(number, loadout) + 2 - costs_a_cycle
    assert deal.trace(number, loadout) == (loose if number < 7 else tight)
    assert deal.trace(number, loadout) <= layout.LONGEST_TRACE


@pytest.mark.parametrize(("number", "row", "beats"), [(7, "DEWMD", 12), (9, "XXMCTW", 12)])
def test_two_casts_and_fast_casts_outrun_one_kill_a_cycle(number, row, beats):
    assert len(shortest_win(Line(dives()[number], row)).moves) == beats < len(row) * names.BEATS
