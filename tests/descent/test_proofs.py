"""No Descent can be lost to luck. `make proof` checks every pair; this checks a sample."""

import pytest

from core.descent import kit, path, score
from core.dive import deal, names, table
from host_sim.descent_tables import offers, proofs, search
from host_sim.descent_tables.catalogue import RULES, Pair, depths, roster_named, rosters
from host_sim.descent_tables.offers import pairs
from host_sim.dive.catalogue import kinds
from host_sim.packing import descent as packing
from host_sim.support.errors import UserError

# For each roster, one of its kits: no two neighbours in the table take the same one.
SAMPLE = [
    mine[number % len(mine)]
    for number, roster in rosters().items()
    for mine in [[pair for pair in pairs() if pair.roster is roster]]
]
FIRST = pairs()[0]
DEPTH_0 = depths()[0]


@pytest.mark.parametrize("pair", SAMPLE, ids=str)
def test_one_strategy_clears_every_lawful_row_in_time(pair):
    cycles = proofs.strategy(pair).cycles
    assert sorted(cycles) == pair.roster.dive.lawful_rows()
    spare = 0 if pair.roster.is_deep else 2
    assert max(cycles.values()) + spare <= deal.trace(pair.roster.dive.number, pair.kit)


def test_the_board_deals_the_very_table_that_was_proven():
    for roster, held in pairs():
        dive = roster.dive
        proven = dive.opening(dive.fixed_row, held)
        assert proven.startswith(deal.opening(dive.number, held))
        assert roster.is_deep or table.trace(proven) == 2 * len(dive.fixed_row)


@pytest.mark.parametrize("roster", rosters().values(), ids=lambda roster: roster.name)
def test_a_roster_deals_each_of_its_lawful_rows_and_no_other(roster, monkeypatch):
    rows = roster.dive.lawful_rows()
    assert len(rows) >= 12
    monkeypatch.setattr(path, "draw", lambda state, _step, _topic, limit: state[0] % limit)
    dealt = [path.row([index] * 256, roster.dive.number) for index in range(len(rows) + 1)]
    assert dealt == [kinds(row) for row in [*rows, rows[0]]]


def test_at_least_24_different_rosters_are_met():
    assert len({"".join(sorted(pair.roster.dive.fixed_row)) for pair in pairs()}) >= 24


def test_a_counter_comes_only_with_its_repair_and_then_does_come():
    for roster, held in pairs():
        assert roster.needs <= set(kit.upgrades(held))
    for depth in depths():
        for held in offers.kits_by_row(depth)[-2]:
            offered = [one for level in depth.rows[-2] for one in offers.pool(depth, held, level)]
            assert {each for roster in offered for each in roster.needs} == set(kit.upgrades(held))


def test_at_depth_0_the_riskier_roster_always_pays_more():
    for levels, held in zip(DEPTH_0.rows, offers.kits_by_row(DEPTH_0), strict=True):
        assert score.pay(levels[0]) < score.pay(levels[1])
        for each in held:
            safer, riskier = (
                [
                    score.bounty(bytes(256), roster.dive.number, level)
                    for roster in offers.pool(DEPTH_0, each, level)
                ]
                for level in levels
            )
            assert max(safer) < min(riskier)


@pytest.mark.parametrize(("depth", "most"), list(zip(depths(), [4, 3, 3, 3, 3], strict=True)))
def test_nobody_can_buy_all_six_upgrades(depth, most):
    held = set().union(*offers.kits_by_row(depth))
    assert held == {each for each in range(kit.KITS) if len(kit.upgrades(each)) <= most}


def test_each_depth_ends_under_a_rule_of_its_own_and_names_each_roster_for_its_rule():
    last = [{one.dive.rule for at in d.rows[-1] for one in d.levels[at - 1]} for d in depths()[1:]]
    assert last == [{names.SEESAW}, {names.CAROUSEL}, {names.RELAY}, {names.THRONE}]
    for roster in rosters().values():
        named = RULES.get(roster.name.split()[0].lower(), names.RESTLESS)
        assert roster.dive.rule in (names.STILL, named), roster.name


def test_no_pin_lies_in_a_row_that_turns():
    """The rules let a turn move a pin, which its page says that nothing may do."""
    for dive in (roster.dive for roster in rosters().values() if "P" in roster.dive.fixed_row):
        assert dive.rule <= names.RESTLESS
        assert "R" not in dive.fixed_row


def test_the_results_fit_in_32_kb():
    assert sum(len(data) for _, _, data in packing.results()) <= 32 * 1024


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda _: "b1 h1 rs b2 h2 rs b3 h3 rs b4 h4 rs " * 3, "is not cleared in time"),
        (lambda tree: "rs rh rb " * 2 + tree, "is not cleared in time"),
        (lambda tree: "s2 " + tree, "s2 is illegal"),
        (lambda tree: tree + " rs", "left over"),
        (lambda tree: tree.rpartition(" ")[0], "not a move"),
    ],
)
def test_a_strategy_that_gambles_dawdles_or_is_cut_short_is_refused(spoil, complaint):
    with pytest.raises(UserError, match=complaint):
        proofs.unfold(FIRST, spoil(proofs.stored(FIRST.roster)["000"]))


def test_the_search_resumes_and_mends_what_is_unsound(tmp_path, monkeypatch, capsys):
    roster = FIRST.roster
    sound = proofs.stored(roster)
    monkeypatch.setattr(proofs, "FOLDER", tmp_path)
    monkeypatch.setattr(search, "rosters", lambda: {names.FIRST_ROSTER: roster})
    monkeypatch.setattr(search.gc, "disable", lambda: None)
    proofs.store(roster, {"000": sound["000"], "001": "b1", "100": sound["100"], "222": "x"})
    assert search.main() == 0
    searched = [line.partition(":")[0][-3:] for line in capsys.readouterr().out.splitlines()]
    assert searched == ["001", "010"]
    assert proofs.stored(roster) == sound


def test_a_deep_strategy_is_found_again_and_may_not_sweep_blind():
    pair = Pair(roster_named("Mole Run"), 0)
    assert search.search(pair) == proofs.stored(pair.roster)["000"]
    with pytest.raises(UserError, match="is not cleared in time"):
        proofs.unfold(pair, "w1")
