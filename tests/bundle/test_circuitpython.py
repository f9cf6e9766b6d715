"""CircuitPython's form of the bundle, from boot.py on, against the stand-ins for its modules.

It is stripped, paged and archived as it ships, but left as source: no desktop runs its bytecode.
"""

import random
import sys
from io import BytesIO
from types import SimpleNamespace

import pytest

from core.save.store import Save
from firmware import archive
from host_sim.bundle import contents, launcher
from host_sim.profiles import profile_file
from host_sim.virtual_board import circuitpython
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.interpreter import Interpreter
from host_sim.virtual_board.virtual import VirtualBoard
from tests.firmware.start_up import run_boot_py
from tests.save.picos import CircuitPythonPico

PAUSE_MS = 4000  # longer than any animation on the way
GAMES = {
    "dive": "a a down a a a a a a a a a",
    "survival": "a down a a a a a a a down a a a a a a a",
}


class Installed(Interpreter):
    """Imports from the bundle's files, and from the disk that the game mounts."""

    def __init__(self, files, stand_ins, drive):
        self.files = {path.removeprefix(f"{launcher.FOLDER}/"): files[path] for path in files}
        self.disk = None
        storage = SimpleNamespace(
            getmount=drive.getmount,
            remount=drive.remount,
            VfsFat=lambda disk: disk,
            mount=self.mount,
        )
        vars(stand_ins["os"]).update(chdir=lambda _: None, sync=drive.sync)
        functions = {"open": lambda path, _: BytesIO(self.files[path.removeprefix("./")])}
        super().__init__("circuitpython", stand_ins | {"storage": storage}, functions)
        vars(self.modules["sys"]).update(maxsize=sys.maxsize, platform="RP2040", path=[])
        self._builtins["__file__"] = "module.py"

    def mount(self, disk, place, *, readonly):
        assert any(f"/{launcher.FOLDER}/{path}".startswith(f"{place}/") for path in self.files)
        self.disk = disk

    def is_private(self, top_name):
        tops = {path.partition("/")[0].removesuffix(".py") for path in self.files}
        return top_name in tops | {archive.MODULE}

    def code(self, name):
        path = name.replace(".", "/")
        if name == archive.MODULE:
            source = bytearray(archive.FILE_SECTORS * archive.SECTOR)
            self.disk.readblocks(archive.SYSTEM_SECTORS, source)
        elif any(other.startswith(f"{path}/") for other in self.files):
            source = self.files.get(f"{path}/__init__.py", b"")
        else:
            source = self.files[f"{path}.py"]
        return compile(source, name, "exec")


def switch_events(profile, keys):
    """Yield when each switch moves, with None for the moments at which to look at the glass."""
    for number, key in enumerate(keys, 1):
        pin = profile.buttons[profile.switch_for(key)[0]]
        yield number * PAUSE_MS, (pin, True)
        yield number * PAUSE_MS + 60, (pin, False)
        yield (number + 1) * PAUSE_MS - 100, None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("name", profile_file.names())
def test_it_shows_and_saves_what_the_source_does(name, game):
    profile, pico = profile_file.load(name), CircuitPythonPico()
    keys = GAMES[game].split()
    circuit, pictures = Circuit.of(profile), []
    events = list(switch_events(profile, keys))

    def play():
        if not events:
            raise KeyboardInterrupt
        if circuit.ms >= events[0][0]:
            if moved := events.pop(0)[1]:
                circuit.switch(*moved)
            else:
                pictures.append(circuit.display.glass().tobytes())

    files = contents.build(profile, "circuitpython", as_source=True)
    run_boot_py(files[launcher.BOOT], Circuit.of(profile), profile, pico.drive)
    circuit.watchers.append(play)
    stand_ins = circuitpython.modules(circuit, profile, random.Random("0").randbytes)
    stand_ins["microcontroller"] = SimpleNamespace(nvm=pico.nvm)
    with pytest.raises(KeyboardInterrupt):
        Installed(files | {"launch.py": files["code.py"]}, stand_ins, pico.drive).load("launch")

    save, expected = Save(), []
    virtual = VirtualBoard(profile, open_save=lambda: save)
    virtual.wait(PAUSE_MS)
    for key in keys:
        virtual.play(f"{key} wait:{PAUSE_MS - 200}")
        expected.append(virtual.picture().tobytes())
    assert len(set(expected)) > len(keys) / 2
    assert pictures == expected
    assert any(save.dive + save.campaign)
    assert pico.power_on().sections == save.sections
