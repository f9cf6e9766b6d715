"""The worm, the rotor, the named rules, and Sweep."""

from random import Random

import pytest

from core.dive import choices, layout, moves, names, replay, rules, table
from core.dive.belief import Belief
from host_sim.descent_tables.catalogue import RULES, loadouts
from host_sim.dive.catalogue import Dive, masks
from host_sim.dive.notation import parse_move
from tests.dive.playing import play_on, row_left, survives

WHOLE_KIT = 26


def after(row, played="", rule="", kit=WHOLE_KIT):
    """`k3` is the standard kill on card 3."""
    state = Dive(names.FIRST_ROSTER, row, "", loadouts(12), RULES[rule]).opening(row, kit)
    for token in played.split():
        kill = choices.standard_kill(int(token[1]) - 1) if token[0] == "k" else None
        play_on(state, kill or [parse_move(token)])
    return state


@pytest.mark.parametrize(
    ("rule", "row", "played", "left"),
    [
        ("", "OMMMT", "k4", ".MMOT"),
        ("", "OMMMT", "k3 k5 k2 k2 k4", "....."),
        ("", "OMMDT", "k3", "OMMDT"),  # no gap is left, so nothing leaps
        ("", "OMMMT", "f4+s rh", ".MMOT"),
        ("", "OMMMT", "rs b3 h3 b5 h5 h3", ".M.MO"),
        ("", "WRMTX", "k1", ".XRMT"),
        ("", "MRMTS", "k3", "SM.RT"),
        ("", "MRMTS", "k2", "M.MTS"),
        ("", "MRMTS", "rs rh rb", "MRMTS"),
        ("", "OMRTM", "k5", ".OMRT"),  # the leap comes before the turn
        ("seesaw", "MTSUE", "rs rh rb", "ETSUM"),
        ("seesaw", "MTSUE", "k1", ".ESUT"),
        ("carousel", "MTSUE", "rs rh rb", "EMTSU"),
        ("carousel", "MTRUE", "k1", ".UETR"),
        ("relay", "MTSUE", "k2 k3 h4 rs rb", "M..UE"),
        ("relay", "MTSUE", "k5 rs rh rb", "MTSU."),
        ("throne", "MTW", "k1", ".WT"),
    ],
)
def test_how_the_row_stirs(rule, row, played, left):
    state = after(row, played, rule)
    assert table.result(state) <= names.WON
    assert row_left(state) == left


@pytest.mark.parametrize(
    ("rule", "row", "played", "cause", "slot"),
    [
        ("", "OMMMT", "k2", names.BY_WORM, 1),
        ("", "OMMMT", "q2+s h2 h1", names.BY_WORM, 1),
        ("", "OMMMT", "k1", names.BY_TOUCH, 1),
        ("", "RMMMT", "k1", names.BY_ROTOR, 1),
        ("", "MMMRT", "k1 k5", names.BY_ROTOR, 5),
        ("relay", "MTSUE", "k1 k5", names.BY_SENTRY, 2),
        ("throne", "WMT", "k1", names.BY_THRONE, 1),
    ],
)
def test_what_flips(rule, row, played, cause, slot):
    state = after(row, played, rule)
    assert (table.cause(state), table.flipped_slot(state) + 1) == (cause, slot)


def test_a_worm_is_hidden_until_it_leaps_and_a_scanned_face_turns_with_the_row():
    def faces(state):
        return "".join(names.LETTERS[table.face(state, slot)] for slot in range(5))

    assert faces(after("OMMMT", "b3 h3")) == "....."
    assert faces(after("OMMMT", "k3 rs rh")) == "..O.."
    assert faces(after("MMMOT", "k1")) == "O...."
    assert faces(after("MRMTS", "b3 h3 s2")) == "...R."


@pytest.mark.parametrize(
    ("row", "end", "played", "result"),
    [
        ("WMMT", 0, "k1 k2 k3 k4", names.WON),
        ("MMTW", 1, "k4 k3 k2 k1", names.WON),
        ("MMWT", 0, "k1 k2", names.EXECUTED),
        ("MMDT", 0, "k1 k2", names.PLAYING),  # it stops when a card comes back
        ("MMMRT", 0, "k1 k2 k3", names.EXECUTED),
    ],
)
def test_a_sweep_is_exactly_its_standard_kills(row, end, played, result):
    state = after(row)
    choices.play(state, choices.sweeps(state)[end])
    assert state == after(row, played)
    assert table.result(state) == result
    assert replay.move_at(state, 0) == choices.standard_kill(end * (len(row) - 1))[0]


def test_a_sweep_is_offered_by_what_can_be_seen_and_the_trace_ends_it():
    assert choices.sweeps(after("WMMT")) == choices.sweeps(after("OMRX"))
    assert [moves.slot(sweep) for sweep in choices.sweeps(after("MMMT", "k1"))] == [1, 3]
    assert not choices.sweeps(after("MT", "k1")) + choices.sweeps(after("MMT", "rs b1 h1"))
    state = after("MMMT")
    state[layout.TRACE] = 2
    choices.play(state, choices.sweeps(state)[0])
    assert (table.result(state), row_left(state)) == (names.TRACED, "..MT")


@pytest.mark.parametrize("rule", RULES)
def test_the_review_finds_just_the_moves_that_no_play_survives(rule):
    chance, verdicts = Random(rule), set()
    for _ in range(3):
        row = "".join(chance.sample("MWXOR", 5))
        state = after(row, rule=rule, kit=chance.choice([0, 2, 3]))
        for _ in range(12):
            safe = []
            for move in chance.sample(legal := moves.legal(state), min(4, len(legal))):
                *_, doomed = Belief(masks([row])).doomed(state, 1, move)
                assert doomed != survives(state, move)
                verdicts.add(doomed)
                safe += [move] * (not doomed)
            if safe:
                rules.play(state, max(safe, key=lambda move: moves.verb(move) == names.BREACH))
    assert verdicts == {0, 1}
