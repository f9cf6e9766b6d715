from random import Random

import pytest

from core.descent import best, kit, layout, run, score, soundness
from core.dive import deal, moves, names, replay, rules, table
from core.dive.layout import put_word
from core.save.store import Save
from host_sim.descent_tables import codes, proofs
from host_sim.descent_tables.catalogue import Pair, pairs, rosters
from host_sim.dive.notation import parse_move
from host_sim.support.errors import UserError


def begun(code=1):
    state = Save().descent
    run.from_code(state, code)
    return state


def pair_of(state):
    return Pair(rosters()[table.dive(state)], deal.loadout(state))


def clear_row(state):
    step = proofs.strategy(pair_of(state)).first
    while step:
        step = step.then[proofs.sight(rules.play(state, step.move))]
    return state


def ended(state, points, is_fresh=True):
    run.from_code(state, points + 1)
    state[layout.IS_FRESH] = is_fresh
    put_word(state, layout.SCORE, points)
    run.finish(state)
    return state[layout.RANK]


def test_any_choices_lead_only_to_proven_pairs():
    chance, proven, met = Random(1), set(pairs()), set()
    for code in range(1, 301):
        state = begun(code)
        while run.phase(state) != layout.OVER:
            run.choose(state, chance.random() < 0.8)
            assert soundness.is_sound(state)
            met.add(pair_of(state))
            rules.play(state, parse_move("rs"))
            run.collect(state, True)
            run.go_on(state)
            if run.phase(state) == layout.SHOP and chance.random() < 0.7:
                run.buy(state, chance.choice(run.affordable(state)))
        assert run.cleared(state) == 9
    assert met <= proven
    assert len(met) > len(proven) / 2


def test_a_code_always_gives_the_same_descent():
    state, dealt = begun(2360), []
    while run.phase(state) != layout.OVER:
        run.choose(state, run.cleared(state) != 1)
        dealt.append(
            "".join(names.LETTERS[table.kind(state, slot)] for slot in table.living(state))
        )
        run.collect(state, True)
        run.go_on(state)
        if run.phase(state) == layout.SHOP:
            run.buy(state, run.affordable(state)[-1])
    assert " ".join(dealt) == "MXTMW MXMT SWMXM DMMTW MMWSD XTTMMW GMXWM SWMMW XMWMDS"
    prices = [kit.price(2360, ladder, rung) for rung in (0, 1) for ladder in range(3)]
    assert prices == [4, 13, 10, 12, 12, 11]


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
    assert run.points(slow) == run.points(brisk) - 2 * score.A_SPARE_CYCLE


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
    assert len(state) == 256


def test_a_run_that_is_replaced_keeps_its_score_once():
    state = Save().descent
    run.fresh(state, b"1")
    run.collect(clear_row(state), True)
    points = run.points(state)
    for seed in (b"2", b"3"):
        run.fresh(state, seed)
    assert (best.score(state, 0), best.cleared(state, 0), best.score(state, 1)) == (points, 1, 0)


@pytest.mark.parametrize("typed", ["D-51723", "d51723", " 51723\n", "D \N{EN DASH} 51 723"])
def test_a_code_is_read_as_people_type_it(typed):
    assert codes.parse(typed) == "51723"


@pytest.mark.parametrize("typed", ["3-517", "D-51729", "D-517234", "D-"])
def test_a_wrong_code_is_refused(typed):
    with pytest.raises(UserError, match="five digits from 1 to 8"):
        codes.parse(typed)
