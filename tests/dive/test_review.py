"""The board's review of a finished dive."""

from random import Random

import pytest

from core.dive import finding, layout, moves, names, review, rules, table
from host_sim.dive.catalogue import dives
from host_sim.dive.notation import parse_line
from tests.dive.playing import EVERY_LOADOUT, play_on, proven_lines, sight, survives, wander


def reviewed(line, damage=None):
    state = line.opening()
    play_on(state, line.moves)
    if damage:
        damage(state)
    kept = bytes(state)
    found = review.Review(state)
    while not found.step():
        pass
    assert state == kept
    return found


def first_doom(line):
    """Find the first move that dooms a possible row, by playing every row separately."""
    possible = {row: line.dive.opening(row, line.loadout) for row in line.dive.lawful_rows()}
    for index, move in enumerate(line.moves):
        doomed = [row for row, state in possible.items() if not survives(state, move)]
        if doomed:
            return index, len(doomed), len(possible)
        sights = {row: sight(rules.play(state, move)) for row, state in possible.items()}
        possible = {row: possible[row] for row in possible if sights[row] == sights[line.row]}
    return None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 MMTW b4 h4 rs b3 h3 rs b2 h2 rs b1 h1 rs", (finding.GAMBLE, 0, 3, 12)),
        ("1 MMTW s4 b4 h4", (finding.MISTAKE, 1, 3, 3)),
        ("1 MMTW s4 rh b4 rs", (finding.MISTAKE, 3, 3, 3)),
        ("1 MMTW s4 rh rb b3 h3 rs", (finding.MISTAKE, 3, 3, 3)),
        ("3 MXTWSM rh rb s5", (finding.GAMBLE, 2, 72, 144)),
    ],
)
def test_the_first_gamble_or_mistake_is_named_with_its_odds(text, expected):
    found = reviewed(parse_line(text))
    assert (found.verdict, found.index, found.doomed, found.possible) == expected


def test_a_traced_dive_is_told_when_time_ran_short():
    found = reviewed(parse_line("1 MMTW" + " rs rh rb" * 8))
    assert (found.verdict, found.index) == (finding.TOO_SLOW, 13)


@pytest.mark.parametrize(("number", "loadout"), EVERY_LOADOUT)
def test_the_solvers_strategy_is_clean(number, loadout):
    for line in Random(number).sample(proven_lines(number, loadout), 6):
        assert reviewed(line).verdict == finding.CLEAN


@pytest.mark.parametrize(("number", "loadout"), EVERY_LOADOUT)
def test_the_review_agrees_with_brute_force(number, loadout):
    random = Random(number)
    for _ in range(max(1, 200 // len(dives()[number].lawful_rows()))):
        line = wander(random, number, loadout)
        found, expected = reviewed(line), first_doom(line)
        if found.verdict == finding.TOO_SLOW:
            assert expected is None or expected[0] > found.index
        elif found.verdict == finding.CLEAN:
            assert expected is None
        else:
            assert (found.index, found.doomed, found.possible) == expected


def test_a_step_after_the_last_is_harmless():
    found = reviewed(parse_line("1 MMTW b1 rs"))
    assert found.step()


@pytest.mark.parametrize("text", ["7 EMWDD rs b2 h2", "5 WXMMP rs b2 h2", "10 LMWWG rs b1 h1"])
def test_a_cast_that_lands_a_cycle_later_is_judged_by_every_rescue(text):
    line = parse_line(text)
    found = reviewed(line)
    assert (found.index, found.doomed, found.possible) == first_doom(line)


@pytest.mark.parametrize("number", [1, 6, 9])
def test_no_damage_to_the_log_of_a_clean_win_leaves_it_clean(number):
    line = proven_lines(number)[0]
    illegal = moves.make(names.BREACH, names.MAX_SLOTS)

    def overwrite(index, move):
        return lambda state: layout.put_word(state, layout.LOG + 2 * index, move)

    def miscount(by):
        return lambda state: state.__setitem__(layout.BEATS_PLAYED, table.beats_played(state) + by)

    damages = [overwrite(at, move) for at in range(len(line.moves)) for move in (0, illegal)]
    damages += [miscount(by) for by in (-len(line.moves), -1, 1, 200)]
    assert {reviewed(line, damage).verdict for damage in damages} == {finding.DAMAGED}


def test_legal_moves_that_lead_elsewhere_are_damage_too():
    line = parse_line("1 MMTW s4 rh rb b4 h4 rs b1 h1 rs b2 h2 rs b3 h3 rs")
    assert reviewed(line).verdict == finding.CLEAN
    scan = moves.make(names.SCAN, 0)
    found = reviewed(line, lambda state: layout.put_word(state, layout.LOG + 2 * 5, scan))
    assert found.verdict == finding.DAMAGED
