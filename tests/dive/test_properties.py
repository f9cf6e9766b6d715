"""What holds after every move of seeded random dives."""

import sys
from collections import Counter
from functools import cache
from random import Random

import pytest

from core.dive import deal, layout, moves, names, pace, replay, rules, table
from core.dive.belief import Belief
from host_sim.dive.catalogue import dives, masks
from host_sim.dive.notation import parse_line
from tests.dive.playing import EVERY_LOADOUT, play_on, proven_lines, screen, wander

every_loadout = pytest.mark.parametrize(("number", "loadout"), EVERY_LOADOUT)


@cache
def lines(number, loadout):
    random = Random(number * 10 + loadout)
    return [wander(random, number, loadout) for _ in range(8)] + random.sample(
        proven_lines(number, loadout), 2
    )


def steps(number, loadout):
    """Yield the state before each move, the move, the state after it, and its events."""
    for line in lines(number, loadout):
        state = line.opening()
        for move in line.moves:
            before = bytearray(state)
            told = rules.play(state, move)
            yield before, move, state, told


@every_loadout
def test_scripts_are_never_lost_and_only_casts_hold_them(number, loadout):
    for before, move, state, _ in steps(number, loadout):
        owned = [Counter(script for script, _ in table.hand(s)) for s in (before, state)]
        assert owned[0] == owned[1] or moves.verb(move) == names.UPGRADE
        casts = [slot for slot in table.living(state) if table.cast_age(state, slot)]
        paid = [s for s in casts if table.cast_verb(state, s) != names.BREACH]
        held = [names.BREACH] * len(casts) + [table.cast_payment(state, slot) for slot in paid]
        assert sorted(held) == [s for s, place in table.hand(state) if place == names.HELD]


@every_loadout
def test_there_is_a_move_until_the_end_and_red_leaves_the_row_straight(number, loadout):
    for _, _, state, told in steps(number, loadout):
        is_playing = table.result(state) == names.PLAYING
        assert bool(moves.legal(state)) == is_playing
        assert told[0].what == names.PLAYED
        assert (told[-1].what in (names.FLIPPED, names.CLEARED, names.FOUND)) != is_playing
        assert table.cycle(state) <= table.trace(state)
        assert len(state) == layout.STATE_SIZE
        if is_playing and table.beat(state) == 1:
            assert not table.living(state, layout.IS_SIDEWAYS | layout.IS_ALERTED)
            assert names.SPENT not in [place for _, place in table.hand(state)]


@every_loadout
def test_neither_the_screen_nor_the_legal_moves_read_a_hidden_card(number, loadout):
    for before, _, _, told in steps(number, loadout):
        for shown in [before] + [event.after for event in told]:
            if table.result(shown) == names.PLAYING:
                blanked = bytearray(shown)
                blanked[layout.ROW : layout.TABLE_SIZE] = bytes(layout.TABLE_SIZE - layout.ROW)
                assert screen(blanked) == screen(shown)
                assert moves.legal(blanked) == moves.legal(shown)


@every_loadout
def test_a_set_of_rows_plays_as_each_of_its_rows_does(number, loadout):
    dive = dives()[number]
    random = Random(number)
    rows = random.sample(dive.orders(), 8)
    belief = Belief(masks(rows))
    for before, move, _, _ in steps(number, loadout):
        if random.random() < 0.3:
            outcomes = list(belief.outcomes(before, 255, move))
            for bit, row in enumerate(rows):
                state = before[: layout.ROW] + dive.opening(row)[layout.ROW :]
                told = rules.play(state, move)
                [(after, events)] = [found[1:] for found in outcomes if found[0] >> bit & 1]
                assert after[: layout.ROW] == state[: layout.ROW]
                assert [(event.what, event.slot, event.other) for event in events] == [
                    (event.what, event.slot, event.other) for event in told
                ]


@every_loadout
def test_the_log_replays_to_the_same_state(number, loadout):
    for line in lines(number, loadout):
        state = bytearray(layout.STATE_SIZE)
        deal.from_row(state, number, line.row)
        deal.declare(state, loadout)
        play_on(state, line.moves)
        again = replay.opening(state)
        assert screen(again) == screen(line.opening())
        play_on(again, [replay.move_at(state, i) for i in range(table.beats_played(state))])
        assert again == state


@every_loadout
def test_a_line_reads_back_as_it_was_written(number, loadout):
    for line in lines(number, loadout):
        assert parse_line(str(line)) == line


def test_a_move_changes_about_ten_bytes_of_the_save():
    changes = [
        sum(old != new for old, new in zip(before, state, strict=True))
        for loadout in EVERY_LOADOUT
        for before, _, state, _ in steps(*loadout)
    ]
    assert sum(changes) / len(changes) <= 10


def test_a_move_stays_shallow_enough_for_a_boards_stack():
    depth = deepest = 0

    def watch(_frame, event, _argument):
        nonlocal depth, deepest
        depth += {"call": 1, "return": -1}.get(event, 0)
        deepest = max(deepest, depth)

    for loadout in EVERY_LOADOUT:
        for before, move, _, _ in steps(*loadout):
            sys.setprofile(watch)
            try:
                rules.play(before, move)
            finally:
                sys.setprofile(None)
    assert 3 < deepest <= 8


@every_loadout
def test_no_move_gains_more_than_a_beat_on_the_best_pace(number, loadout):
    """So the bound never overstates, and the solver may prune by it."""
    for index, (before, _, _, _) in enumerate(steps(number, loadout)):
        for move in moves.legal(before)[index % 3 :: 3]:
            state = bytearray(before)
            rules.play(state, move)
            if table.result(state) in (names.PLAYING, names.WON):
                assert pace.fewest_beats(before) <= pace.fewest_beats(state) + 1
