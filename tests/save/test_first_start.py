"""What a board makes of nvm that it finds: blank, another program's, or ours but damaged."""

import random

import pytest

from core.save import layout, notice
from host_sim.saves import save_file
from host_sim.saves.flash_model import SECTOR
from tests.save.moves import play, state
from tests.save.picos import CircuitPythonPico, Feather, MicroPythonPico


def littlefs_blocks():
    pico = MicroPythonPico(sectors=24)
    play(pico.power_on(), random.Random(0), 60)
    return [pico.flash.contents[at : at + SECTOR] for at in range(0, 24 * SECTOR, SECTOR)]


FOREIGN = {
    "zeros": lambda: [bytes(SECTOR)],
    "a few settings": lambda: [
        b"\1\2",
        b"\xff" * 9 + b"ssid\0secret",
        b"3r",
        b"\xff" * 4093 + b"1",
    ],
    "noise": lambda: [random.Random(seed).randbytes(SECTOR) for seed in range(5)],
    "what MicroPython left": littlefs_blocks,
}


@pytest.mark.parametrize("board", [CircuitPythonPico, Feather])
@pytest.mark.parametrize("kind", FOREIGN)
def test_nvm_that_was_never_ours_is_a_first_start(board, kind):
    for contents in FOREIGN[kind]():
        pico = board()
        pico.flash.program(0, contents)
        save = pico.power_on()
        assert (save.notice, any(state(save))) == (notice.NONE, False)
        play(save, random.Random(1), 2)
        assert state(pico.power_on()) == state(save)


@pytest.mark.parametrize("board", [CircuitPythonPico, Feather])
@pytest.mark.parametrize(
    ("at", "damage"),
    [*((at, b"\0") for at in range(len(layout.MAGIC))), (4, bytes(4000)), (0, b"\xff" * 60)],
)
def test_nvm_that_bears_our_mark_is_kept(board, at, damage):
    earlier, pico = CircuitPythonPico(), board()
    play(earlier.power_on(), random.Random(2), 5)
    earlier.flash.contents[at : at + len(damage)] = damage
    pico.flash.program(0, earlier.nvm[0:SECTOR])
    before = bytes(pico.flash.contents)
    save = pico.power_on()
    play(save, random.Random(3), 2)
    assert (save.notice, pico.flash.contents) == (notice.DAMAGED, before)


@pytest.mark.parametrize("content", [b"my notes", bytes(SECTOR), b"\xff"])
def test_a_file_that_was_never_ours_is_still_kept(tmp_path, content):
    path = tmp_path / "notes.txt"
    path.write_bytes(content)
    save = save_file.open_save(path)
    play(save, random.Random(4), 2)
    assert (save.notice, path.read_bytes()) == (notice.DAMAGED, content)
