from random import Random

import pytest

from core.descent import best, kit, layout, run, soundness
from core.dive import choices, deal, moves, names, replay, rules, table
from core.dive import layout as dive_layout
from core.dive.layout import put_word
from core.save.store import Save
from host_sim.descent_tables import codes, proofs
from host_sim.descent_tables.catalogue import Pair, depths, rosters
from host_sim.descent_tables.offers import pairs_at
from host_sim.dive.notation import parse_move
from host_sim.support.errors import UserError

DEEP = range(1, layout.DEPTHS)


def begun(code=1, depth=0):
    state = Save().descent
    run.from_code(state, code, depth)
    return state


def pair_of(state):
    return Pair(rosters()[table.dive(state)], deal.loadout(state))


def clear_row(state):
    step = proofs.strategy(pair_of(state)).first
    while step:
        step = step.then[proofs.sight(choices.play(state, step.move))]
    return state


def ended(state, points, is_fresh=True, depth=0):
    run.from_code(state, points + 1, depth)
    state[layout.IS_FRESH] = is_fresh
    put_word(state, layout.SCORE, points)
    run.finish(state)
    return state[layout.RANK]


@pytest.mark.parametrize("depth", depths(), ids=lambda depth: depth.name)
def test_any_choices_lead_only_to_proven_pairs_with_time_for_their_strategies(depth):
    chance, proven, met = Random(1), pairs_at(depth), set()
    for code in range(1, 301):
        state = begun(code, depth.number)
        while run.phase(state) != layout.OVER:
            run.choose(state, chance.random() < 0.8)
            assert soundness.is_sound(state)
            assert table.trace(state) >= pair_of(state).roster.cycles
            met.add(pair_of(state))
            rules.play(state, parse_move("rs"))
            run.collect(state, True)
            run.go_on(state)
            if run.phase(state) == layout.SHOP and chance.random() < 0.7:
                run.buy(state, chance.choice(run.affordable(state)))
        assert run.cleared(state) == len(depth.rows)
    assert met <= proven
    assert len(met) > len(proven) / 2


@pytest.mark.parametrize(
    ("depth", "rows", "prices"),
    [
        (0, "MXTMW MXMT SWMXM DMMTW MMWSD XTTMMW GMXWM SWMMW XMWMDS", [4, 13, 10, 12, 12, 11]),
        (1, "OMDMM MOMMX TMXOWM OXMXMU OEMXM MOMXTX", [2, 6, 10, 6, 4, 6]),
        (2, "MXMDR OMMTX MMMXR XMWMR MWWMRM MRWXM", [10, 6, 2, 6, 4, 2]),
        (3, "RXMMMM WMOMS MWOMR ROMMMM WRMWMM XMMMRX", [2, 10, 6, 4, 2, 6]),
        (4, "WRTMMD MWWMRM ROMXMM XMMRXM MMWWMO MDWOMM", [6, 2, 10, 6, 2, 4]),
    ],
)
def test_a_code_always_gives_the_same_descent(depth, rows, prices):
    state, dealt = begun(2360, depth), []
    while run.phase(state) != layout.OVER:
        run.choose(state, run.cleared(state) != 1)
        dealt.append(
            "".join(names.LETTERS[table.kind(state, slot)] for slot in table.living(state))
        )
        run.collect(state, True)
        run.go_on(state)
        if run.phase(state) == layout.SHOP:
            run.buy(state, run.affordable(state)[-1])
    assert " ".join(dealt) == rows
    assert [kit.price(state, ladder, rung) for rung in (0, 1) for ladder in range(3)] == prices


def test_a_row_pays_its_level_its_speed_and_its_conduct():
    safe, risky, gambled = begun(), begun(), begun()
    run.choose(risky, True)
    for state in (safe, risky, gambled):
        run.collect(clear_row(state), state is not gambled)
    spare = [table.trace(state) - table.cycle(state) for state in (safe, risky)]
    assert (safe[layout.RAM], risky[layout.RAM]) == (3, 4)
    assert run.points(safe) == 60 + 20 * spare[0] + 50 == run.points(gambled) + 50
    assert run.points(risky) == 120 + 20 * spare[1] + 50


def test_dithering_banks_no_more_ram_and_costs_points():
    brisk, slow = clear_row(begun()), begun()
    for token in ["rs", "rh", "rb"] * 2:
        rules.play(slow, parse_move(token))
    for at in range(table.beats_played(brisk)):
        move = replay.move_at(brisk, at)
        assert move in moves.legal(slow)
        rules.play(slow, move)
    for state in (brisk, slow):
        run.collect(state, True)
    assert slow[layout.RAM] == brisk[layout.RAM]
    assert run.points(slow) == run.points(brisk) - 2 * 20


def test_ram_and_upgrades_are_kept_between_rows():
    state = clear_row(begun())
    run.collect(state, True)
    state[layout.RAM] = 15
    run.go_on(state)
    price = run.price(state, 0)
    run.buy(state, 0)
    assert (run.phase(state), table.ram(state)) == (layout.ROW, 15 - price)
    assert table.has_power(state, names.DEEP_SCAN)


def test_the_best_five_are_kept_in_order_and_a_code_earns_no_place():
    state = Save().descent
    ranks = [ended(state, points) for points in (300, 0, 100, 500, 300, 200, 50, 400)]
    assert ranks == [1, 0, 2, 1, 3, 4, 0, 2]
    assert not ended(state, 900, is_fresh=False)
    kept = [(best.score(state, place), best.code(state, place)) for place in range(5)]
    assert kept == [(points, points + 1) for points in (500, 400, 300, 300, 200)]
    assert not any(state[256:])


def test_a_run_that_is_replaced_keeps_its_score_once():
    state = Save().descent
    run.fresh(state, b"1")
    run.collect(clear_row(state), True)
    points = run.points(state)
    for seed in (b"2", b"3"):
        run.fresh(state, seed)
    assert (best.score(state, 0), best.cleared(state, 0), best.score(state, 1)) == (points, 1, 0)


def test_each_depth_keeps_its_own_best_three():
    state = Save().descent
    for depth in DEEP:
        ranks = [ended(state, depth + points, depth=depth) for points in (20, 40, 10, 30, 0)]
        assert ranks == [1, 1, 3, 2, 0]
    for depth in DEEP:
        assert [best.score(state, place, depth) - depth for place in range(3)] == [40, 30, 20]
    assert (len(state), best.score(state, 0)) == (328, 0)


def test_only_a_win_opens_the_next_depth_and_the_last_opens_none():
    state = Save().descent
    for depth, opened in enumerate([1, 2, 3, 4, 4]):
        ended(state, 100, depth=depth)
        assert best.deepest(state) == depth
        run.from_code(state, 1, depth)
        state[layout.CLEARED] = run.rows(state)
        run.finish(state)
        assert best.deepest(state) == opened


def test_what_is_left_of_a_trace_scores_and_goes_on_up_to_the_limit():
    depth = depths()[1]
    for left in range(depth.carry + 3):
        state = begun(depth=1)
        par = pair_of(state).roster.cycles
        assert table.trace(state) == par + depth.spare + depth.respite
        state[dive_layout.CYCLE] = table.trace(state) - left
        run.collect(state, False)
        assert run.points(state) == depth.level_points + left * depth.cycle_points
        run.choose(state, True)
        assert table.trace(state) == pair_of(state).roster.cycles + min(left, depth.carry)


def test_spare_cycles_make_up_a_price_but_the_par_is_never_for_sale():
    state = begun(depth=1)
    run.collect(state, True)
    ladder = max(range(kit.LADDERS), key=lambda each: run.price(state, each))
    state[layout.RAM], state[layout.SPARE] = run.price(state, ladder) - 3, 1
    assert ladder not in run.affordable(state)
    state[layout.SPARE] = 2
    run.go_on(state)
    run.buy(state, ladder)
    run.choose(state, True)
    assert (state[layout.RAM], table.trace(state)) == (1, pair_of(state).roster.cycles)


@pytest.mark.parametrize("typed", ["D-51723", "d51723", " 51723\n", "D \N{EN DASH} 51 723"])
def test_a_code_is_read_as_people_type_it(typed):
    assert codes.parse(typed) == ("51723", 0)
    assert codes.parse(typed, 3) == ("51723", 3)


@pytest.mark.parametrize("typed", ["D2-51723", "d251723", " D2 51723", "d 2 \N{EN DASH} 51-723"])
def test_a_code_carries_its_depth(typed):
    assert codes.parse(typed) == codes.parse(typed, 2) == ("51723", 2)
    with pytest.raises(UserError, match="is a code of depth 2, not of depth 0"):
        codes.parse(typed, 0)


@pytest.mark.parametrize("typed", ["3-517", "D-51729", "D-517234", "D-", "D2-5172", " "])
def test_a_wrong_code_is_refused(typed):
    with pytest.raises(UserError, match="five digits from 1 to 8"):
        codes.parse(typed)


@pytest.mark.parametrize(("typed", "depth"), [("D5-51723", None), ("", 5), ("", -1)])
def test_a_depth_that_does_not_exist_is_refused(typed, depth):
    with pytest.raises(UserError, match=r"no depth .*: they run from 0 to 4"):
        codes.parse(typed, depth)
