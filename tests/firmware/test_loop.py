import pytest

from core import assets, settings, sounds
from core.buttons import A
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.controllers import SSD1306
from host_sim.virtual_board.virtual import GameCrashError, VirtualBoard
from tests.firmware.probe import BOARDS, LoggedSave, Probe, probed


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
    board.circuit.watchers.append(lambda: amplified.append("SPEAKER_ENABLE" in board.circuit.high))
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
def test_a_crash_is_shown_stores_nothing_and_restarts_once_the_button_is_up(profile):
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
    assert board.loop.crashed
    board.play("release:up wait:200")
    assert not board.loop.crashed
    assert board.stage.save is not save
    assert save.calls == []


def test_a_crash_fails_a_headless_run_even_in_the_first_scene():
    with pytest.raises(GameCrashError, match="a bad"):
        VirtualBoard(scene=(lambda stage: fail(),))


def test_a_display_at_the_second_address_is_found():
    board, _ = probed(circuit=Circuit(SSD1306(), address=0x3D))
    assert board.picture() == probed()[0].picture()


def test_pins_that_an_earlier_program_left_in_use_are_freed():
    board, _ = probed(circuit=Circuit(SSD1306(), i2c_claimed=True))
    assert board.picture().getbbox()


@pytest.mark.parametrize(("address", "cause"), [(None, "no pull-up"), (0x27, "no answer")])
def test_a_missing_display_is_named_blinked_about_and_waited_for(address, cause):
    circuit = Circuit(SSD1306(), address=address)
    led = []

    def mend_the_wiring():
        led.append("LED" in circuit.high)
        circuit.switch("GP14", 1000 < circuit.ms < 2000)
        if circuit.ms > 3000:
            circuit.address = 0x3C

    circuit.watchers.append(mend_the_wiring)
    board, probe = probed(circuit=circuit)
    board.wait(100)
    assert cause in board.console.getvalue()
    assert "SDA to GP4 and SCL to GP5" in board.console.getvalue()
    assert led.count(True) == 4
    assert board.picture().getbbox()
    assert probe.presses == []


def test_a_display_that_comes_loose_in_play_is_waited_for():
    board, probe = probed(survive_crashes=True)
    circuit = board.circuit
    circuit.address = None
    circuit.watchers.append(lambda: circuit.ms > 2000 and setattr(circuit, "address", 0x3C))
    probe.pixels = bytes(1024)
    board.play("press:a release:a wait:5000")
    assert "no display" in board.console.getvalue()
    assert not board.loop.crashed
    assert board.picture().getbbox()


def test_a_button_held_at_power_on_skips_the_game():
    board = VirtualBoard(circuit=Circuit(SSD1306(), pressed={"GP15"}))
    assert board.loop is None
    assert "b (GP15) is held" in board.console.getvalue()


@pytest.mark.parametrize(("profile", "left_on"), [("pico", False), ("macropad", True)])
def test_ctrl_c_ends_the_program_and_leaves_the_board_quiet(profile, left_on):
    board = VirtualBoard(profile)

    def interrupt():
        board.circuit.hertz = 440
        raise KeyboardInterrupt

    board.circuit.watchers.append(interrupt)
    with pytest.raises(KeyboardInterrupt):
        board.new_interpreter().load("firmware.main").main(profile)
    circuit = board.circuit
    assert (circuit.hertz, circuit.i2c_claimed, circuit.display.on) == (0, False, left_on)


def test_only_what_this_board_needs_stays_loaded():
    board = VirtualBoard(scene=(Probe,))
    loaded = {name.rpartition(".")[2] for name in board.interpreter.modules}
    assert "panel" in loaded
    assert not loaded & {"bring_up", "wiring", "adafruit_displayio_ssd1306", "sideways", "crash"}
    board.play("a")
    assert board.stage.scenes[-1].presses == [A]
