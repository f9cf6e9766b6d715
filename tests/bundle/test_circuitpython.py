"""CircuitPython's form of the bundle, from boot.py on, against the stand-ins for its modules.

It is stripped, paged and archived as it ships, but left as source: no desktop runs its bytecode.
"""

import random
from types import SimpleNamespace

import pytest

from core.save.store import Save
from host_sim.bundle import contents, launcher
from host_sim.profiles import profile_file
from host_sim.virtual_board import circuitpython
from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.virtual import VirtualBoard
from tests.bundle.installed import Installed
from tests.firmware.start_up import run_boot_py
from tests.save.picos import CircuitPythonPico

PAUSE_MS = 4000  # longer than any animation on the way
GAMES = {
    "dive": "a a down a a a a a a a a a",
    "survival": "a down a a a a a a a down a a a a a a a",
}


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
        Installed(files, stand_ins, pico.drive).launch()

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
