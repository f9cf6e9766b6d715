"""A bundle with a file cut short, missing or changed, from its launcher on."""

import subprocess
from types import SimpleNamespace

import pytest

from firmware.inspection import DAMAGED
from host_sim.bundle import contents, damage_screen, folder, launcher
from host_sim.flash import start
from host_sim.profiles import profile_file
from host_sim.support import conda
from host_sim.support.errors import UserError
from host_sim.virtual_board import circuitpython, pictures
from host_sim.virtual_board.circuit import Circuit
from tests.bundle.installed import Installed
from tests.save.picos import CircuitPythonPico


def launched(name, spoil, ms=3000):
    """Return the console, the glass and whether the flash is as it was."""
    profile, pico = profile_file.load(name), CircuitPythonPico()
    pico.power_on()
    before, circuit = bytes(pico.flash.contents), Circuit.of(profile)
    files = contents.build(profile, "circuitpython", as_source=True)
    spoil(files)
    glass = [circuit.display.glass()]

    def watch():
        circuit.switch(profile.buttons["a"], 1000 < circuit.ms < 1100)
        if circuit.ms >= ms:
            glass[0] = circuit.display.glass()
            raise KeyboardInterrupt

    circuit.watchers.append(watch)
    stand_ins = circuitpython.modules(circuit, profile, bytes)
    stand_ins["microcontroller"] = SimpleNamespace(nvm=pico.nvm)
    board = Installed(files, stand_ins, pico.drive)
    with pytest.raises((KeyboardInterrupt, ImportError, SyntaxError)):
        board.launch()
    return board.console.getvalue(), glass[0], pico.flash.contents == before


def halved(path):
    path = f"{launcher.FOLDER}/{path}"
    return lambda files: files.update({path: files[path][: len(files[path]) // 2]})


def blanked(path):
    """As a computer leaves a file whose length it wrote first."""
    path = f"{launcher.FOLDER}/{path}"
    return lambda files: files.update({path: files[path][:3000].ljust(len(files[path]), b"\xff")})


def removed(path):
    return lambda files: files.pop(f"{launcher.FOLDER}/{path}")


def says_so(glass):
    return glass.tobytes() == pictures.image(damage_screen.pixels()).tobytes()


@pytest.mark.parametrize(
    ("spoil", "path"),
    [
        *((spoil, "assets.bin") for spoil in (halved, blanked, removed)),
        *((spoil, "code/all.bin") for spoil in (halved, blanked)),
        *((spoil, "files.txt") for spoil in (halved, removed)),
        *((spoil, "core/stage.py") for spoil in (halved, removed)),
    ],
)
def test_the_screen_and_the_console_say_so_and_the_save_is_untouched(spoil, path):
    console, glass, is_untouched = launched("pico", spoil(path))
    assert DAMAGED in console
    assert says_so(glass)
    assert is_untouched


@pytest.mark.parametrize("name", profile_file.names())
def test_every_display_shows_it_and_flash_repeats_it(name):
    console, glass, _ = launched(name, halved("assets.bin"))
    assert glass.getbbox()
    assert glass.mode == "RGB" or says_so(glass)
    with pytest.raises(UserError, match=DAMAGED):
        start.report(console)


@pytest.mark.parametrize("path", ["firmware/panel.py", "firmware/inspection.py", "boards/pico.py"])
def test_the_console_says_so_even_if_the_screen_cannot(path):
    assert DAMAGED in launched("pico", halved(path))[0]


def test_that_screen_does_not_burn_in():
    assert launched("pico", halved("assets.bin"), 200_000)[1].getbbox() is None


def test_a_profile_that_was_edited_on_the_drive_is_no_damage():
    def edit(files):
        files["thirdbeat/boards/pico.py"] += b"# mine\r\n"
        files["thirdbeat/files.txt"] = files["thirdbeat/files.txt"].replace(b"\n", b"\r\n")

    assert launched("pico", edit)[0] == "Third Beat: started.\n"


@pytest.mark.parametrize(
    ("path", "old", "new", "cause"),
    [
        ("boards/pico.py", b"'GP4'", b"'GP99'", "GP99"),
        ("core/stage.py", b"\ndef ", b"\nraise KeyError('mine')\ndef ", "KeyError: 'mine'"),
    ],
)
def test_an_owners_slip_is_named_and_not_called_damage(path, old, new, cause):
    def edit(files):
        files[f"thirdbeat/{path}"] = files[f"thirdbeat/{path}"].replace(old, new, 1)

    console = launched("pico", edit)[0]
    assert cause in console
    assert DAMAGED not in console


def test_a_real_interpreter_reads_no_bytecode_that_is_cut_short(tmp_path):
    """It would hang."""
    files = contents.build(profile_file.load("pico"), "micropython")
    folder.write(files, tmp_path)
    program = files["main.py"].decode().replace("'/thirdbeat'", "'thirdbeat'")
    program = "import sys; sys.modules['time'] = sys\n" + program  # so the first blink ends it
    for path in (path for path in files if path.endswith(".mpy")):
        (tmp_path / path).write_bytes(files[path][: len(files[path]) // 2])
        command = [conda.micropython(), "-c", program]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
        assert f"{DAMAGED} {path.partition('/')[2]}" in result.stdout
        (tmp_path / path).write_bytes(files[path])
