"""Who gets CIRCUITPY: boot.py decides, and the game makes no move while a computer may write."""

from dataclasses import replace

import pytest

from core import settings
from core.save.store import Save
from host_sim.bundle import launcher
from host_sim.flash import plan, start
from host_sim.profiles import profile_file
from host_sim.saves.flash_model import Drive
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.virtual import VirtualBoard
from tests.firmware.probe import LoggedSave
from tests.firmware.start_up import run_boot_py
from tests.firmware.test_bring_up import run_main

PROFILES = [profile_file.load(name) for name in profile_file.names()]
PICO = profile_file.load("pico")


def booted(profile, *held, **options):
    circuit, drive = Circuit.of(profile), Drive()
    circuit.pressed |= set(held)
    run_boot_py(launcher.boot(profile), circuit, profile, drive, **options)
    return drive


@pytest.mark.parametrize(
    "profile", [*PROFILES, replace(PICO, active_high=True)], ids=lambda profile: profile.name
)
def test_the_drive_is_the_games_unless_any_one_button_is_held(profile, capsys):
    assert not booted(profile).readonly
    for pin in profile.buttons.values():
        assert booted(profile, pin).held_by_computer
    assert capsys.readouterr() == ("", "")
    assert launcher.is_ours(launcher.boot(profile)[: plan.LONGEST_LAUNCHER])


def test_a_pin_that_the_board_lacks_leaves_the_drive_to_the_computer():
    wrong, drive = launcher.boot(profile_file.load("macropad")), Drive()
    with pytest.raises(AttributeError, match="KEY2"):
        run_boot_py(wrong, Circuit.of(PICO), PICO, drive)
    assert drive.held_by_computer


def test_a_board_with_no_usb_drive_gets_its_files_too():
    assert not booted(PICO, has_usb_drive=False).readonly


class Shared(VirtualBoard):
    """A board whose drive a computer has mounted."""

    def __init__(self, *arguments, **options):
        self.drive = Drive(held_by_computer=True)
        super().__init__(*arguments, **options)

    def new_interpreter(self, power_on=True):
        interpreter = super().new_interpreter(power_on)
        interpreter.modules["storage"] = self.drive
        return interpreter


@pytest.mark.parametrize("name", ["pico", "waveshare"])
def test_the_game_waits_for_an_eject_and_a_press_and_stores_nothing_meanwhile(name):
    save = LoggedSave()
    board = Shared(name, open_save=lambda: save)
    waiting = board.words()
    assert waiting[0] == "CIRCUITPY is open"
    board.play("a right a")
    assert board.words() == [*waiting, "It is not ejected yet."]
    board.drive.held_by_computer = False
    board.wait(5000)
    assert (board.drive.readonly, save.calls) == (True, [])
    board.play("a")
    assert (board.drive.readonly, board.words()[0]) == (False, "THIRD BEAT")


def test_that_screen_is_the_players_way_up_and_sleeps():
    save = Save()
    save.settings[settings.FLIP] = 1
    board = Shared(open_save=lambda: save)
    assert board.picture() == Shared().picture().rotate(180)
    board.wait(181_000)
    assert board.picture().getbbox() is None


def test_flash_is_told_of_the_wait_and_of_no_start():
    board = Shared()
    board.console.seek(0)
    board.console.truncate()
    run_main(board, board.new_interpreter(), 100)
    assert start.has_verdict(board.console.getvalue())
    assert start.report(board.console.getvalue()) == start.EJECT
