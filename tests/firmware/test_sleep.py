"""A board that is left alone on a battery, on stand-ins for each runtime."""

from types import SimpleNamespace

import pytest

from core.buttons import A
from core.save import notice
from core.save.store import Save
from firmware.loop import DEEP_SLEEP_AFTER_MS, SLEEP_AFTER_MS
from host_sim.bundle import launcher
from host_sim.profiles import profile_file
from host_sim.saves.flash_model import Drive
from host_sim.virtual_board.circuitpython import DeepSleep, Reset
from host_sim.virtual_board.virtual import VirtualBoard
from tests.firmware.machine import Pico
from tests.firmware.probe import probed, rewired
from tests.firmware.start_up import run_boot_py

INTO_A_CAMPAIGN = "a down a a a a a a a"


def leave(board):
    """Take it away from the computer, a moment before the chip is due to sleep."""
    board.circuit.has_computer = False
    board.loop.idle_ms = SLEEP_AFTER_MS - 20
    board.wait(100)
    board.loop.idle_ms = DEEP_SLEEP_AFTER_MS - 100


def start(board, wake_alarm=None):
    """Run the program as after a reset, up to its first screen."""
    board.interpreter = board.new_interpreter()
    board.interpreter.modules["alarm"].wake_alarm = wake_alarm
    main = board.interpreter.load("firmware.main")
    board.loop = main.power_on(main.open_hardware(board.profile.name))


def fall_asleep(board):
    """Return the alarms that the chip waits for."""
    leave(board)
    with pytest.raises(Reset):
        board.wait(1000)
    with pytest.raises(DeepSleep) as sleep:
        start(board)
    return sleep.value.args


@pytest.mark.parametrize("name", profile_file.names())
def test_it_sleeps_dark_and_silent_until_any_button_is_newly_pressed(name):
    board = VirtualBoard(name)
    alarms = fall_asleep(board)
    assert (board.picture().getbbox(), board.circuit.hertz) == (None, 0)
    assert {alarm.pin.name for alarm in alarms} == {*board.profile.buttons.values()}
    assert {(alarm.value, alarm.edge, alarm.pull) for alarm in alarms} == {(False, True, True)}


def test_it_opens_no_save_between_the_reset_and_the_sleep():
    opened = []
    board = VirtualBoard(open_save=lambda: opened.append(1) or Save())
    fall_asleep(board)
    assert len(opened) == 1


@pytest.mark.parametrize("key", ["a", "b", "down"])
def test_a_press_wakes_it_to_what_continue_opens_and_does_nothing_else(key):
    save = Save()
    board = VirtualBoard(open_save=lambda: save)
    board.play(INTO_A_CAMPAIGN)
    kept = [bytes(section) for section in save.sections]
    twin_save = Save()
    for section, content in zip(twin_save.sections, kept, strict=True):
        section[:] = content
    twin = VirtualBoard(open_save=lambda: twin_save)
    twin.play("a a")
    alarms = fall_asleep(board)
    circuit, pin = board.circuit, board.profile.buttons[key]
    circuit.pressed.add(pin)
    drive = Drive()
    run_boot_py(launcher.boot(board.profile), circuit, board.profile, drive, wake_alarm=alarms[0])
    assert not drive.readonly
    start(board, alarms[0])
    for ms, closed in ((0, False), (9, True), (20, False)):
        circuit.bounce(pin, closed, circuit.ms + ms)
    board.wait(10_000)
    assert board.words() == twin.words()
    assert board.picture() == twin.picture()
    assert save.sections == twin_save.sections


def test_with_nothing_to_continue_it_wakes_to_the_menu():
    board = VirtualBoard()
    start(board, fall_asleep(board)[0])
    assert type(board.stage.scenes[-1]).__name__ == "MainMenu"


def test_a_stuck_key_neither_keeps_it_awake_nor_shows_the_drive():
    board, drive = VirtualBoard(), Drive()
    board.play("press:b wait:100")
    leave(board)
    with pytest.raises(Reset):
        board.wait(1000)
    run_boot_py(launcher.boot(board.profile), board.circuit, board.profile, drive)
    assert not drive.readonly
    with pytest.raises(DeepSleep):
        start(board)


@pytest.mark.parametrize("comes", ["press", "computer"])
def test_it_wakes_for_what_comes_while_it_is_falling_asleep(comes):
    board = VirtualBoard()
    leave(board)
    with pytest.raises(Reset):
        board.wait(1000)
    circuit, due = board.circuit, board.circuit.ms + 1000

    def come():
        if circuit.ms > due:
            circuit.has_computer = comes == "computer"
            circuit.switch("GP14", comes == "press")

    circuit.watchers.append(come)
    start(board)
    assert type(board.stage.scenes[-1]).__name__ == "MainMenu"
    assert board.picture().getbbox()


def test_with_a_computer_only_the_screen_sleeps():
    board, probe = probed()
    board.loop.idle_ms = DEEP_SLEEP_AFTER_MS - 100
    board.play("wait:1000 a a")
    assert probe.presses == [A]


def unsaved(board):
    board.stage.save.notice = notice.UNSAVED


def on_an_rp2350(board):
    board.interpreter.modules["sys"].platform = "RP2350"


@pytest.mark.parametrize("hindrance", [unsaved, on_an_rp2350])
def test_where_a_restart_cannot_be_had_it_rests_in_place(hindrance):
    board, probe = probed()
    hindrance(board)
    leave(board)
    circuit, rests = board.circuit, []
    end = circuit.ms + 10_000
    circuit.watchers.append(lambda: rests.append(circuit.switch("GP14", circuit.ms >= end)))
    board.loop.step()
    board.loop.idle_ms = DEEP_SLEEP_AFTER_MS
    board.loop.step()
    assert len(rests) <= 103
    board.loop.step()
    assert board.picture().getbbox()
    assert probe.presses == []


def test_a_board_with_no_alarm_module_starts_and_hides_its_drive():
    board, drive = VirtualBoard(), Drive()
    run_boot_py(launcher.boot(board.profile), board.circuit, board.profile, drive, has_alarm=False)
    assert not drive.readonly
    interpreter = board.new_interpreter()
    interpreter.modules["alarm"] = None
    main = interpreter.load("firmware.main")
    assert main.power_on(main.open_hardware("pico"))


@pytest.mark.parametrize("stuck", [set(), {"GP15"}])
def test_micropython_sleeps_lightly_until_a_press_and_then_has_its_clocks_back(stuck):
    pico = Pico(rewired())
    circuit = pico.circuit
    for pin in stuck:
        pico.toggle(pin, 100)
    pico.events()
    circuit.has_computer, end = False, circuit.ms + 3000
    # In a light sleep no interrupt tells of a press.
    circuit.watchers.append(lambda: circuit.ms >= end and circuit.pressed.add("GP14"))
    pico.hardware.sleep(True)
    assert 0.98 * 3000 < pico.ms_in_light_sleep < 3100
    assert pico.events() == [("a", 1)]
    assert pico.has_own_clocks


def test_micropython_stays_up_for_a_computer():
    pico = Pico(rewired())
    pico.hardware.sleep(True)
    assert pico.ms_in_light_sleep == 0


class TestBrownOut:
    PROFILE = profile_file.load("pico")

    def seconds_to_reset(self, board, reason="brownout", press_at=60_000, **chip):
        """Run safemode.py, with a button tapped after a minute. None if it resets nothing."""
        circuit, started = board.circuit, board.circuit.ms
        circuit.watchers[:] = [
            lambda: circuit.switch("GP14", press_at <= circuit.ms - started < press_at + 2000)
        ]
        modules = board.new_interpreter().modules
        modules["supervisor"] = SimpleNamespace(
            runtime=SimpleNamespace(safe_mode_reason=reason),
            SafeModeReason=SimpleNamespace(BROWNOUT="brownout"),
        )
        modules["sys"].platform = chip.get("platform", "nRF52840")

        def load(name, *_):
            if name == chip.get("lacks"):
                raise ImportError(name)
            return modules[name]

        try:
            built_in = __builtins__ | {"__import__": load}
            exec(launcher.safe_mode(self.PROFILE), {"__builtins__": built_in})
        except Reset:
            assert not circuit.pressed
            return (circuit.ms - started) // 1000
        return None

    def test_it_restarts_three_times_and_from_then_on_at_a_press(self):
        board = VirtualBoard()
        assert [self.seconds_to_reset(board) for _ in range(5)] == [2, 4, 6, 62, 62]

    def test_a_battery_that_has_held_until_the_sleep_earns_its_tries_back(self):
        board = VirtualBoard()
        assert [self.seconds_to_reset(board) for _ in range(3)] == [2, 4, 6]
        start(board)
        board.loop.hardware.sleep(False)
        assert self.seconds_to_reset(board) == 2

    @pytest.mark.parametrize("chip", [{"platform": "Espressif"}, {"lacks": "alarm"}])
    def test_a_chip_that_cannot_count_its_tries_makes_none_unasked(self, chip):
        assert self.seconds_to_reset(VirtualBoard(), **chip) == 62

    @pytest.mark.parametrize("reason", ["programmatic", "hard fault"])
    def test_any_other_safe_mode_is_left_alone(self, reason):
        assert self.seconds_to_reset(VirtualBoard(), reason) is None
