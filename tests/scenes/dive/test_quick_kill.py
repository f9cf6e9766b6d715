import pytest

from core import scenes, settings
from core.dive import moves, names, table
from core.save.store import Save
from host_sim.dive.presses import enter_move
from tests.player import Player
from tests.scenes.dive.diver import at_board, choose, play


def with_quick_kill(number, row, **options):
    player = choose(Player(scenes.Options, **options), "Quick kill")
    return at_board(number, row, save=player.save, **options)


def kill(player, slot):
    enter_move(player, moves.make(names.KILL, slot - 1))
    return player


def test_it_is_off_at_first():
    assert not settings.get(Save().settings, settings.QUICK_KILL)
    assert names.KILL not in at_board(1, "MMTW").scene.picker.verbs


@pytest.mark.parametrize("three_buttons", [False, True])
def test_it_plays_the_same_three_moves_in_two_presses(three_buttons):
    quick = play(with_quick_kill(1, "WMMT", three_buttons=three_buttons), "s1 rh rb").keys("a a")
    assert quick.save.dive == play(at_board(1, "WMMT"), "s1 rh rb b1 h1 rs").save.dive
    assert not table.living(quick.keys("a a a a a a").save.dive)


def test_a_row_starts_on_a_look_and_not_on_a_blind_kill():
    assert table.living(with_quick_kill(1, "MWMT").keys("a a").save.dive) == [0, 1, 2, 3]


@pytest.mark.parametrize(("row", "line"), [("MXMTW", "b1 h1"), ("MWMTX", "b1 h1 rs")])
def test_it_is_as_fatal_as_its_moves(row, line):
    assert (
        kill(with_quick_kill(2, row), 1).wait().save.dive == play(at_board(2, row), line).save.dive
    )


def test_nothing_before_the_last_press_depends_on_the_row():
    films = []
    for row in ("MXMTW", "MWMTX", "XMMTW"):
        player = with_quick_kill(2, row)
        keys = ["left", "left", "left", "a", *["right"] * 5]
        films.append([player.keys(key).pixels for key in keys])
        assert "Kill card 1" in player.text
    assert films[0] == films[1] == films[2]


@pytest.mark.parametrize("line", ["s5", "s5 rh", "rs b1 h1"])
def test_it_is_offered_only_on_beat_1_with_its_three_scripts_ready(line):
    assert names.KILL not in play(with_quick_kill(2, "MMTXW"), line).scene.picker.verbs


def test_a_lesson_goes_a_beat_at_a_time():
    player = Player(scenes.School, 1, save=with_quick_kill(1, None).save).wait()
    assert names.KILL not in player.scene.picker.verbs
