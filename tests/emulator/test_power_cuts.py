"""Pulling the cable of a board that a computer powers. Skipped unless FIRMWARE names images."""

import random

import pytest

from core.save import reader, writer
from core.save.store import Save
from firmware.circuitpython.nvm_storage import STAMP_AT
from host_sim import cli
from host_sim.bundle import launcher
from host_sim.emulator import images, serving
from host_sim.emulator.board import EmulatedBoard
from host_sim.saves import save_file, transfer
from host_sim.uf2 import image, runtime
from tests.emulator.test_firmware import CAMPAIGN, IMAGES, needs_an_image, played
from tests.uf2.runtimes import RP2040, drag

STARTED = b"Third Beat: started."
ROOM_AT_COMPACTION = 64
on_circuitpython = pytest.mark.parametrize(
    "path",
    [path for path in IMAGES if runtime.read(path).runtime == "circuitpython"],
    ids=lambda path: path.name,
)

pytestmark = needs_an_image


def plugged_in(path, flash):
    return EmulatedBoard(*images.choose(path), flash, holds_drive=True)


def tap(board, *keys):
    for key in keys:
        for pressed, ms in ((True, 60), (False, 900)):
            board.switch(board.profile.switch_for(key)[0], pressed)
            board.run(ms)


def exported(board):
    """Ask the game's own storage what it would go on from."""
    return transfer.exported(board.execute(transfer.export_script(board.firmware.runtime)))


def campaign(tmp_path):
    played(tmp_path, *CAMPAIGN)
    return save_file.read_whole(tmp_path / "game.save")


def torn_flashes(flash, writes):
    """Yield the flash as a cut in the middle of each write leaves it, and then one just after."""
    flash, chance = bytearray(flash), random.Random(0)
    for write in writes:
        for left in (write.ragged_cut(chance), write.after):
            flash[write.at : write.at + len(left)] = left
            yield bytes(flash)


def installed_by(way, path, log, tmp_path):
    """Return the flash of a board that had a save and no boot.py, once it has the game."""
    firmware, _ = images.choose(path)
    flash = image.flash(firmware, {}, log)
    if way == "uf2":
        assert cli.main(["uf2", "--firmware", str(path), "--out", str(tmp_path / "game.uf2")]) == 0
        drag((tmp_path / "game.uf2").read_bytes(), flash, RP2040)
        return flash
    with EmulatedBoard(*images.choose(path), flash) as board:
        with serving.served(board) as port:
            assert cli.main(["flash", "--port", port]) == 0
        board.run(5000)
        return board.flash()


def nearly_full(log):
    """Return a log whose next move ends in a compaction."""
    nvm = bytearray(log)
    save = Save()
    reader.load([(log, False)], save.sections)
    kept = tuple(map(bytearray, save.sections))
    while True:
        save.settings[-1] ^= 1
        record = writer.move(save.sections, kept)
        if len(nvm + record) > STAMP_AT - ROOM_AT_COMPACTION:
            return bytes(nvm)
        nvm += record


@on_circuitpython
@pytest.mark.parametrize("way", ["uf2", "flash"])
def test_a_cut_at_any_write_of_a_compaction_keeps_the_last_move(path, way, tmp_path):
    nvm_at = runtime.read(path).nvm_at
    log = nearly_full(campaign(tmp_path))
    with plugged_in(path, installed_by(way, path, log, tmp_path)) as board:
        board.read_until(STARTED)
        board.run(2000)
        tap(board, "a", "up", "a")  # to the settings, where each press is stored
        board.writes()
        flash = board.flash()
        tap(board, "a")
        board.run(1000)
        writes = board.writes()
        last_move = exported(board)
    assert last_move.log != save_file.condense([(log, False)])[1]
    assert nvm_at in [write.at for write in writes if write.is_erase]
    for torn in list(torn_flashes(flash, writes))[1:]:  # but for the move's own, which is unseen
        with plugged_in(path, torn) as board:
            board.read_until(STARTED)
            board.run(1000)
            assert exported(board) == last_move


@on_circuitpython
def test_a_cut_in_the_very_first_start_keeps_the_save(path, tmp_path):
    firmware, log = runtime.read(path), campaign(tmp_path)
    flash = installed_by("uf2", path, log, tmp_path)
    with plugged_in(path, flash) as board:
        board.writes()
        board.read_until(STARTED)
        writes = board.writes()
        board.cycle_power()
        board.read_until(STARTED)
        assert (bool(writes), board.writes()) == (True, [])
    for torn in torn_flashes(flash, writes):
        with plugged_in(path, torn) as board:
            board.run(5000)
            assert image.save_log(firmware, board.flash()).startswith(log)


@on_circuitpython
def test_a_held_button_shows_the_drive_and_the_game_waits_for_it(path, tmp_path):
    log = campaign(tmp_path)
    with plugged_in(path, images.installed(*images.choose(path), log)) as board:
        board.read_until(STARTED)
        assert not board.shows_drive
        board.switch("a", True)
        board.cycle_power()
        board.run(3000)
        board.switch("a", False)
        assert board.shows_drive
        with serving.served(board) as port:
            assert cli.main(["save", "push", str(tmp_path / "game.save"), "--port", port]) == 0
        board.read()
        board.run(3000)
        board.writes()
        tap(board, "a")
        assert (STARTED in board.received, board.writes()) == (False, [])
        board.tell_drive("eject")
        tap(board, "a")
        board.read_until(STARTED)
        assert exported(board).log == log


@on_circuitpython
def test_removing_boot_py_over_the_port_brings_the_drive_back(path):
    with plugged_in(path, images.installed(*images.choose(path))) as board:
        board.read_until(STARTED)
        board.execute(f"import os; os.remove('/{launcher.BOOT}'); os.sync()")
        board.cycle_power()
        board.read_until(b"waiting until CIRCUITPY is ejected")
        assert board.shows_drive
