import random

import pytest

from core import buttons, sounds
from core.dive import moves, names, table
from core.scenes.dive.play.picker import SLOT
from host_sim.dive.presses import enter_move
from tests.scenes.dive.diver import DIVES, at_board, play, screen


@pytest.mark.parametrize("three_buttons", [False, True])
@pytest.mark.parametrize(("number", "row"), [(1, "MMTW"), (2, "MXMTW"), (3, "MXTWSM")])
def test_cast_jam_recycle_takes_at_most_ten_presses(number, row, three_buttons):
    for slot in range(1, len(row) + 1):
        player = at_board(number, row, three_buttons=three_buttons)
        play(player, f"b{slot} h{slot}")
        if table.result(player.save.dive) == names.PLAYING:
            play(player, "rs")
        assert player.presses <= 10


def test_the_cursor_stays_on_the_last_target():
    player = play(at_board(1, "MMTW"), "b3").keys("a")
    assert "HIBERNATE: jam 3" in player.text


@pytest.mark.parametrize("number", DIVES)
def test_a_cast_leads_on_to_its_jam_even_with_a_second_breach_in_hand(number):
    assert "HIBERNATE: jam 2" in play(at_board(number), "b2").keys("a").text


def test_the_cursor_visits_only_legal_targets():
    player = play(at_board(1, "MMTW"), "b1 h1 rs").keys("left left a")
    seen = {player.keys("right").text for _ in range(4)}
    assert {text.split("SCAN card ")[1][0] for text in seen} == {"2", "4"}


@pytest.mark.parametrize("keys", ["a right", "right a right a left", "left left left a right"])
def test_nothing_is_spent_until_a_confirms_and_b_backs_out_to_the_pause(keys):
    player = at_board(1, "MMTW")
    dealt = bytes(player.save.dive)
    player.keys(keys)
    for _ in range(keys.count("a")):
        assert screen(player.keys("b")) == "Board"
    assert screen(player.keys("b")) == "Pause"
    assert player.save.dive == dealt


def test_recycling_condense_and_stall_are_offered_when_legal():
    player = at_board(1, "MMTW")
    assert "Condense" in player.text
    assert "Recycle" in player.text
    assert "Stall" not in player.text
    assert "Pay SCAN" in player.keys("right a").text
    assert "Pay HIBERNATE" in player.keys("right").text
    play(player.keys("b"), "h1 b1+s")
    assert "Stall" in player.text
    assert "Recycle" not in player.text


def test_red_plays_its_steps_in_order_and_briefly():
    player = play(at_board(3, "MXTWSM"), "s4 h5 b4 h4 rs")
    play(player, "x", wait=False)
    steps, elapsed = [], 0
    while player.stage.wait_ms:
        elapsed += player.stage.wait_ms
        steps.append(player.scene.show.what)
        player.tick()
    assert list(dict.fromkeys(steps)) == [names.PLAYED, names.RED, names.KILLED, names.RETURNED]
    assert elapsed < 2000


@pytest.mark.parametrize("button", range(buttons.B + 1))
def test_any_press_skips_red_and_does_nothing_else(button):
    watched = play(at_board(1, "MMTW"), "b1 h1 rs")
    skipped = play(at_board(1, "MMTW"), "b1 h1 rs", wait=False).press(button)
    assert not skipped.stage.wait_ms
    assert skipped.pixels == watched.pixels


def test_quick_fingers_lose_no_press_before_red():
    player = at_board(1, "MMTW").keys("a a a a right a a", wait=False)
    assert not table.is_alive(player.save.dive, 0)


def test_the_pulse_red_a_kill_and_a_death_each_sound():
    heard = play(at_board(1, "MMTW"), "b3 h3 rs").sounds
    wanted = [sounds.BEAT_ONE, sounds.BEAT_TWO, sounds.RED, sounds.KILL, sounds.DEATH]
    assert [sound for sound in heard if sound in wanted] == wanted


def test_a_scanned_face_shows_through_red_and_goes_at_the_next_move():
    warden = play(at_board(1, "MMTW"), "b2 h2 s4")
    mob = play(at_board(1, "WMTM"), "rb rh s4")
    assert "Card 4: WARDEN" in warden.text
    assert "Card 4: MOB" in mob.text
    first, second = (play(at_board(1, row), "s4 rh") for row in ("MMTW", "WMTM"))
    assert first.pixels == second.pixels


@pytest.mark.parametrize("number", DIVES)
def test_every_legal_move_can_be_entered_and_no_other(number):
    chance = random.Random(number)
    for seed in range(4):
        player = at_board(number, seed=seed, three_buttons=bool(seed % 2))
        state = player.save.dive
        while screen(player) == "Board":
            legal = moves.legal(state)
            assert reachable(player.scene.picker) == set(legal)
            enter_move(player, chance.choice(legal))
            player.wait()


def reachable(picker):
    """Return the moves that the cursor can build, and leave it where it was."""
    start, found = list(picker.choice), set()
    for _ in list(picker.options):
        before = picker.part, list(picker.choice), picker.options
        if move := picker.confirm():
            found.add(move)
        else:
            found |= reachable(picker)
        picker.part, picker.choice, picker.options = before
        picker.step(1)
    picker.choice = start
    return found


def test_a_cursor_move_changes_few_bytes():
    player = at_board(3, "MXTWSM")
    for keys in ("", "a"):
        player.keys(keys)
        assert (player.scene.picker.part == SLOT) == bool(keys)
        for _ in player.scene.picker.options:
            before = player.pixels
            after = player.keys("right").pixels
            assert 0 < sum(old != new for old, new in zip(before, after, strict=True)) <= 220
