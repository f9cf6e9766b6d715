import pytest

from core import assets, settings, sounds
from host_sim.virtual_board.virtual import GameCrashError, VirtualBoard
from tests.firmware.probe import BOARDS, LoggedSave, probed


def fail():
    raise ValueError("a bad \N{SNOWMAN} move")


def test_a_move_is_stored_before_it_is_seen_or_heard_and_tidied_after():
    board, probe = probed(open_save=LoggedSave)
    board.wait(100)
    save, before = board.stage.save, board.picture()
    save.calls.clear()
    save.observe = lambda: (board.picture() == before, board.circuit.hertz)
    probe.pixels = bytes(1024)
    probe.on_press = lambda: board.stage.play(sounds.DEATH)
    board.play("a wait:0")
    assert board.circuit.hertz
    board.wait(5000)
    assert save.calls == [("commit", (True, 0)), ("tidy", (False, 0))]


def test_garbage_is_collected_once_the_queued_presses_have_their_pictures():
    board, probe = probed()
    board.wait(100)
    collections = []
    board.interpreter.modules["gc"].collect = lambda: collections.append(len(probe.presses))
    board.play("press:a release:a press:b release:b wait:1000")
    assert collections == [2]


def test_a_timer_is_stored_too_and_runs_true_across_the_wrap_of_the_ticks():
    board, probe = probed(open_save=LoggedSave)
    board.play("wait:40000 a wait:25000")
    ticks = board.loop.hardware.ticks
    assert ticks() > 2**29 - 1000
    board.stage.save.calls.clear()
    board.stage.after(1000)
    board.wait(980)
    assert (probe.ticks, ticks() < 1000) == (0, True)
    board.wait(30)
    assert probe.ticks == 1
    assert board.stage.save.calls[0][0] == "commit"


@pytest.mark.parametrize("profile", ["pico", "macropad"])
@pytest.mark.parametrize("sound", [sounds.RED, sounds.KILL, sounds.DEATH])
def test_a_sound_keeps_its_pitch_and_time_while_presses_go_on(profile, sound):
    board, probe = probed(profile)
    heard, amplified = [], []
    board.circuit.watchers.append(lambda: heard.append(board.circuit.hertz))
    board.circuit.watchers.append(
        lambda: amplified.append(board.circuit.driven.get("SPEAKER_ENABLE", False))
    )
    board.stage.play(sound)
    board.play("a b up wait:4000")
    notes = assets.blob("sound", sound)
    wanted = [
        note and 440 * 2 ** ((note - 69) / 12)
        for note, length in zip(notes[::2], notes[1::2], strict=True)
        for _ in range(length)
    ]
    assert heard == pytest.approx(wanted + [0] * (len(heard) - len(wanted)), abs=1)
    assert amplified == [profile == "macropad" and hertz > 0 for hertz in heard]
    assert len(probe.presses) == 3


def test_sound_can_be_turned_off():
    board, _ = probed()
    settings.put(board.stage.save.settings, settings.SOUND, 1)
    board.stage.play(sounds.DEATH)
    board.play("a wait:0")
    assert (board.circuit.hertz, board.stage.sound) == (0, 0)


@pytest.mark.parametrize("profile", BOARDS)
def test_a_crash_is_shown_stores_nothing_and_restarts_at_a_press(profile):
    board, probe = probed(profile, open_save=LoggedSave, survive_crashes=True)
    board.wait(100)
    save, game = board.stage.save, board.picture()
    save.calls.clear()
    probe.on_press = fail
    board.play("a")
    screen = " ".join(board.words())
    assert f"test_loop.py:{fail.__code__.co_firstlineno + 1} ValueError: a bad ? move" in screen
    assert board.picture() != game
    assert "Traceback" in board.console.getvalue()
    board.play("press:up wait:1000")
    assert not board.loop.crashed
    assert board.stage.save is not save
    assert save.calls == []


def test_a_crash_fails_a_headless_run_even_in_the_first_scene():
    with pytest.raises(GameCrashError, match="a bad"):
        VirtualBoard(scene=(lambda stage: fail(),))


@pytest.mark.parametrize(
    "place", ['  ファイル "core/menu.py", 行 12show 内の', '  "core/menu.py" dosyasi, 12 numarali']
)
def test_the_crash_screen_finds_the_place_in_any_language(place):
    board, probe = probed(survive_crashes=True)
    board.loop.hardware.report = lambda error: f"見出し:\n{place}\nValueError: 不正\n"
    probe.on_press = fail
    board.play("a")
    assert "menu.py:12 ValueError:" in " ".join(board.words())
