"""`thirdbeat uf2`."""

import pytest

from host_sim import cli
from host_sim.bundle import contents, launcher
from host_sim.profiles import profile_file
from host_sim.uf2 import blocks, image, notices, runtime
from tests.uf2.runtimes import BOARDS, runtime_file


@pytest.fixture
def uf2(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *arguments):
        (tmp_path / "runtime.uf2").write_bytes(content)
        return cli.main(["uf2", "--firmware", "runtime.uf2", "--out", "game.uf2", *arguments])

    return run


def files_in(folder):
    firmware = runtime.read(folder / "runtime.uf2")
    flash = blocks.decode((folder / "game.uf2").read_bytes()).code
    return image.files(firmware, flash.ljust(firmware.layout.flash_size, b"\xff"))


@pytest.mark.parametrize(
    ("name", "fate"), [("circuitpython", "is kept"), ("micropython", "The save goes too")]
)
def test_a_pico_w_gets_the_whole_game_and_is_told_what_is_lost(uf2, tmp_path, capsys, name, fate):
    assert uf2(runtime_file(name, "raspberry_pi_pico_w")) == 0
    assert files_in(tmp_path).items() >= contents.build(profile_file.load("pico"), name).items()
    said = capsys.readouterr().out
    assert "drive RPI-RP2.\nThat replaces all the files on the board." in said
    assert fate in said


@pytest.mark.parametrize("board", [board for name, board in BOARDS if name == "circuitpython"])
def test_each_board_gets_its_own_profile(uf2, tmp_path, monkeypatch, board):
    monkeypatch.setattr(contents, "build", lambda own, *_: {"code.py": launcher.source(own.name)})
    assert uf2(runtime_file("circuitpython", board)) == 0
    assert files_in(tmp_path)["code.py"] == launcher.source(profile_file.for_board(board).name)


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        (runtime_file(), ["--board", "macropad"], "(raspberry_pi_pico), not for the BOARD_IDS of"),
        (runtime_file(board="pajenicko_picopad"), ["--board", "pico"], "is for Pajenicko Picopad"),
        (runtime_file(disk_at=0x140000), [], "and run `thirdbeat flash`"),
        (runtime_file(name="YD-RP2040"), [], "and run `thirdbeat flash`"),
        (runtime_file("micropython", "adafruit_feather_rp2040"), [], "needs CircuitPython"),
        (runtime_file(), ["--firmware", "absent.uf2"], "no firmware at absent.uf2"),
        (runtime_file(), ["--out", "runtime.uf2"], "runtime.uf2 is named for something else"),
        (runtime_file(), ["--out", "absent/game.uf2"], "there is no folder absent"),
    ],
    ids=range(8),
)
def test_a_refusal_is_one_line_and_leaves_no_file(uf2, tmp_path, capsys, content, arguments, cause):
    assert uf2(content, *arguments) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"runtime.uf2": content}


@pytest.mark.parametrize("name", ["circuitpython", "micropython"])
def test_the_file_carries_the_runtimes_notices(uf2, tmp_path, name):
    assert uf2(runtime_file(name)) == 0
    text = files_in(tmp_path)[notices.PATH].decode()
    for part in ("Damien P. George", "Raspberry Pi", "Permission is hereby", "in binary form"):
        assert part in text


def test_the_drive_bears_no_mark_of_when_it_was_made(uf2, tmp_path):
    assert uf2(runtime_file()) == 0
    drive = blocks.decode((tmp_path / "game.uf2").read_bytes()).code[1 << 20 :]
    entry = drive.index(b"CODE    PY ")
    new_year_2020 = ((2020 - 1980) << 25 | 1 << 21 | 1 << 16).to_bytes(4, "little")
    assert drive[entry + 22 : entry + 26] == new_year_2020


def test_a_picosystems_owner_is_told_of_a_button_that_it_has(uf2, capsys):
    assert uf2(runtime_file("circuitpython", "pimoroni_picosystem")) == 0
    said = capsys.readouterr().out
    assert ("hold X" in said, "BOOTSEL" in said) == (True, False)
