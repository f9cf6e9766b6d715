"""Unlocks, lessons, records and the endless streak."""

import pytest

from core.dive import deal, finding, layout, progress, rules
from core.dive.progress import NEW_BEST_STREAK, NEW_RECORD, OPENED_DESCENT, OPENED_NEXT
from host_sim.dive.catalogue import kinds
from host_sim.dive.notation import parse_move
from tests.dive.playing import play_on, proven_lines


@pytest.fixture
def saved():
    return bytearray(96)


def won(number, idle_cycles=0, start=deal.fresh, **options):
    state = bytearray(layout.STATE_SIZE)
    start(state, number, b"seed" if start is deal.fresh else 77, **options)
    [line] = [x for x in proven_lines(number) if state[layout.ROW :].startswith(kinds(x.row))]
    play_on(state, [parse_move(token) for token in ("rs", "rh", "rb") * idle_cycles])
    play_on(state, line.moves)
    return state


def earned_by(saved, state):
    progress.finish(saved, state)
    return state[layout.EARNED]


def found_clean(state):
    finding.record(state, finding.CLEAN, 0, 0, 0)
    return state


def lost(number, **options):
    state = bytearray(layout.STATE_SIZE)
    deal.fresh(state, number, b"seed", **options)
    play_on(state, [parse_move("b1"), parse_move("rs")])
    return state


def test_winning_a_dive_opens_the_next(saved):
    for number in range(1, progress.last_dive() + 1):
        assert progress.unlocked(saved) == number
        opened = earned_by(saved, won(number)) & OPENED_NEXT
        assert bool(opened) == (number < progress.last_dive())
    assert progress.unlocked(saved) == progress.last_dive()
    assert len(saved) == 96


def test_a_loss_opens_nothing_and_a_win_out_of_turn_opens_all_up_to_the_next(saved):
    progress.finish(saved, lost(1))
    assert (progress.unlocked(saved), progress.losses(saved, 1)) == (1, 1)
    assert earned_by(saved, won(4)) == NEW_RECORD | OPENED_NEXT | OPENED_DESCENT
    assert (progress.unlocked(saved), progress.next_in_turn(saved)) == (5, 1)
    assert earned_by(saved, won(3)) == NEW_RECORD


@pytest.mark.parametrize("mode", [layout.IS_LESSON, layout.IS_TERMINAL])
def test_a_lesson_or_a_terminal_counts_for_nothing(saved, mode):
    state = found_clean(won(1))
    state[layout.MODE] |= mode
    progress.finish(saved, state)
    assert not any(saved)


def test_a_dive_counts_once_and_only_when_it_is_over(saved):
    state = bytearray(layout.STATE_SIZE)
    deal.fresh(state, 1, b"seed")
    rules.play(state, parse_move("rs"))
    progress.finish(saved, state)
    assert not any(saved)
    state = won(1)
    assert [earned_by(saved, state) for _ in range(2)] == [NEW_RECORD | OPENED_NEXT] * 2
    assert progress.wins(saved, 1) == 1


def test_a_record_is_the_fewest_cycles(saved):
    earned = [earned_by(saved, won(2, idle)) for idle in (1, 2, 1, 0)]
    assert earned == [NEW_RECORD | OPENED_NEXT, 0, 0, NEW_RECORD]
    assert progress.best_cycles(saved, 2) == 6


def test_a_row_that_could_be_known_earns_no_record_or_mark(saved):
    state = won(1, start=deal.from_code)
    assert not progress.awaits_review(saved, state)
    assert earned_by(saved, found_clean(state)) == OPENED_NEXT
    assert (progress.best_cycles(saved, 1), progress.has_clean_mark(saved, 1)) == (0, False)


def test_the_clean_mark_needs_a_win(saved):
    for state in (found_clean(lost(1)), found_clean(won(2)), won(3)):
        progress.finish(saved, state)
    assert [progress.has_clean_mark(saved, number) for number in (1, 2, 3)] == [False, True, False]


def test_each_lesson_has_its_own_bit(saved):
    for lesson in range(progress.LESSONS):
        assert not progress.has_seen(saved, lesson)
        progress.mark_seen(saved, lesson)
        assert progress.has_seen(saved, lesson)
    assert (progress.unlocked(saved), progress.best_streak(saved)) == (1, 0)
    assert progress.best_cycles(saved, 1) == 0


def test_endless_climbs_the_dives_round_and_round_and_opens_them(saved):
    earned_by(saved, won(1))
    earned_by(saved, won(2))
    progress.start_endless(saved)
    run = []
    last = progress.last_dive()
    for _ in range(last + 2):
        run.append(progress.endless_dive(saved))
        assert earned_by(saved, won(run[-1], endless=True)) & NEW_BEST_STREAK
    assert run == [*range(1, last + 1), 1, 2]
    progress.finish(saved, lost(3, endless=True))
    assert (progress.streak(saved), progress.unlocked(saved)) == (last + 2, last)

    progress.start_endless(saved)
    assert progress.endless_dive(saved) == 1
    assert not earned_by(saved, won(1, endless=True)) & NEW_BEST_STREAK
    assert (progress.streak(saved), progress.best_streak(saved)) == (1, last + 2)


def test_counts_stop_at_four_digits(saved):
    state = won(1, endless=True)
    for _ in range(10_005):
        progress.finish(saved, bytearray(state))
    assert (progress.wins(saved, 1), progress.best_streak(saved)) == (9999, 9999)


def test_a_lesson_that_is_seen_leaves_the_others_seen(saved):
    for lesson in (1, 2, 9):
        progress.mark_seen(saved, lesson)
    assert [one for one in range(progress.LESSONS) if progress.has_seen(saved, one)] == [1, 2, 9]


def test_one_win_can_earn_a_record_the_next_dive_and_a_streak_at_once(saved):
    earned = earned_by(saved, won(1, endless=True))
    assert earned == NEW_RECORD | OPENED_NEXT | NEW_BEST_STREAK
