"""Reading a runtime's file, and what the joined file leaves in a board's flash."""

import random
import struct

import pytest

from core.save import writer
from core.save.store import Save
from host_sim.saves import save_file
from host_sim.saves.flash_model import Flash
from host_sim.support.errors import UserError
from host_sim.uf2 import fat, image, layouts, notices, runtime
from tests.save.moves import play
from tests.save.picos import MicroPythonPico
from tests.uf2 import runtimes
from tests.uf2.runtimes import BOARDS, as_uf2, drag, runtime_code, runtime_file

FILES = {
    "code.py": b"print(1)",
    "thirdbeat/a_long_module_name.mpy": random.Random(0).randbytes(9000),
    "thirdbeat/core/deep/empty.py": b"",
    "thirdbeat-save.bak": b"\xff" * 16384,
}
PICO = runtime_file()


@pytest.fixture
def read(tmp_path):
    def from_bytes(content):
        (tmp_path / "runtime.uf2").write_bytes(content)
        return runtime.read(tmp_path / "runtime.uf2")

    return from_bytes


def games_files(firmware, flash):
    found = image.files(firmware, flash)
    return {path: found[path] for path in found.keys() - {*fat.QUIET_FILES}}


def test_every_layout_has_a_case_here():
    pairs = {(name, each) for name in ("circuitpython", "micropython") for each in layouts.LAYOUTS}
    assert {(name, each.board_id) for name, each in pairs if each.disk_at(name)} == BOARDS.keys()


@pytest.mark.parametrize(("name", "board"), BOARDS)
def test_the_rom_leaves_the_runtime_and_the_files_on_a_used_board(read, name, board):
    _, family, megabytes, disk_at = BOARDS[name, board]
    firmware = read(runtime_file(name, board))
    assert (firmware.runtime, firmware.layout.board_id) == (name, board)
    assert (firmware.disk_at, firmware.layout.flash_size) == (disk_at, megabytes << 20)

    before = random.Random(1).randbytes(4096) * (megabytes << 8)
    flash = bytearray(before)
    content = image.uf2(firmware, FILES)
    drag(content, flash, family)
    assert flash.startswith(firmware.program.code)
    assert games_files(firmware, flash) == FILES | {notices.PATH: notices.of_runtime(name)}
    assert flash[8192:disk_at] == before[8192:disk_at], "CircuitPython's nvm lies here"
    assert content.startswith(runtimes.E10_BLOCK) == bool(firmware.program.preface)
    assert len(content) < 250_000


def test_nothing_of_an_earlier_littlefs_comes_back(read):
    firmware = read(runtime_file("micropython", "raspberry_pi_pico_w"))
    earlier = MicroPythonPico(sectors=212)
    play(earlier.power_on(), random.Random(0), 1500)
    for number in range(90):  # so that every block holds a folder with a later revision
        earlier.files.mkdir(f"/{number}")
    flash = bytearray(firmware.disk_at) + earlier.flash.contents
    drag(image.uf2(firmware, FILES), flash, runtimes.RP2040)
    assert image.files(firmware, flash) == FILES | {notices.PATH: notices.of_runtime("micropython")}


def test_the_drive_is_named_and_placed_as_circuitpython_would_have_it(read):
    firmware = read(PICO)
    drive = image.flash(firmware, FILES)[firmware.disk_at :]
    block, _, reserved, fats, _, blocks, _, fat_blocks = struct.unpack_from("<HBHBHHBH", drive, 11)
    assert (block, fats, blocks, drive[28]) == (512, 1, 2048, 1)
    assert drive[(reserved + fat_blocks) * block :].startswith(b"CIRCUITPY  \x08")


@pytest.mark.parametrize("name", ["circuitpython", "micropython"])
def test_a_save_goes_into_the_flash_and_comes_back(read, name):
    firmware, save = read(runtime_file(name)), Save()
    save.campaign[5] = 7
    log = writer.snapshot(save.sections)
    assert image.save_log(firmware, image.flash(firmware, FILES, log)).rstrip(b"\xff") == log
    assert image.save_log(firmware, image.flash(firmware, FILES)).rstrip(b"\xff") == b""


def test_micropythons_adapter_plays_on_from_such_a_save(read):
    firmware, first = read(runtime_file("micropython")), Save()
    first.campaign[5] = 7
    flash = image.flash(firmware, FILES, writer.snapshot(first.sections))
    pico = MicroPythonPico(Flash(flash[firmware.disk_at :]))
    save = pico.power_on()
    assert (save.notice, save.sections) == (0, first.sections)
    play(save, random.Random(0), 70)
    flash[firmware.disk_at :] = pico.flash.contents
    outcome, snapshot = save_file.condense([(image.save_log(firmware, flash), False)])
    assert (outcome, snapshot) == (0, writer.snapshot(save.sections))


@pytest.mark.parametrize("name", ["circuitpython", "micropython"])
@pytest.mark.parametrize("size", [900_000, 3000])
def test_files_that_do_not_fit_are_refused(read, name, size):
    firmware = read(runtime_file(name, "raspberry_pi_pico_w"))
    with pytest.raises(image.NoRoomError, match=r"does not fit the (508|848) KB"):
        image.uf2(firmware, {f"a/{n}": bytes(size) for n in range(900_000 // size)})
    assert image.files(firmware, bytes(firmware.layout.flash_size)) == {}


REFUSED = {
    "is not a UF2 file": [b"", b"<html>"],
    "is cut short": [PICO[:-1], PICO[:-512], PICO[:512] + PICO[1024:]],
    "is damaged": [PICO[:1020] + bytes(4) + PICO[1024:]],
    "is not for an RP2040 or RP2350": [as_uf2(bytes(256), 0xADA52840)],
    "is not a program for the flash": [runtimes.block(0x20000000, b"", 0, 1, runtimes.RP2040)],
    "exactly one program": [runtimes.E10_BLOCK, PICO + as_uf2(bytes(256), runtimes.RP2350)],
    "is not a release of CircuitPython or MicroPython": [as_uf2(bytes(256))],
    "8.2.10 is too old": [runtime_file(version="8.2.10")],
    "for Waveshare RP2040-Zero, whose flash layout is unknown; known: Raspberry": [
        runtime_file(name="Waveshare RP2040-Zero")
    ],
    "MicroPython for Pimoroni PicoSystem, whose": [
        runtime_file("micropython", name="Pimoroni PicoSystem")
    ],
    "has an unknown flash layout": [
        runtime_file(disk_at=0x181000),
        runtime_file("micropython", megabytes=4),
        runtime_file(name="Raspberry Pi Pico 2"),
        PICO.replace(b"\7\0CP", bytes(4)),
    ],
    "already holds files": [
        as_uf2(runtime_code("circuitpython", "Raspberry Pi Pico", 0x100000).ljust(0xFF001))
    ],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_we_cannot_place_is_refused(read, cause):
    for content in REFUSED[cause]:
        with pytest.raises(UserError, match=cause):
            read(content)
