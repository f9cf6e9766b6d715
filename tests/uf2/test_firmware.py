"""Both ways to install, on real runtimes. Skipped unless FIRMWARE names images."""

import random

import pytest
from PIL import Image

from host_sim import cli
from host_sim.emulator import images, serving
from host_sim.emulator.board import EmulatedBoard
from host_sim.saves import save_file
from host_sim.uf2 import image
from tests.emulator.test_firmware import CAMPAIGN, every_image, needs_an_image, played
from tests.uf2.runtimes import RP2040, drag

pytestmark = needs_an_image


@every_image
@pytest.mark.parametrize("before", ["blank", "another program", "a save"])
def test_one_dragged_file_takes_a_board_to_the_title(path, before, tmp_path, capsys):
    firmware, profile = images.choose(path)
    size = firmware.layout.flash_size
    flash = bytearray(b"\xff" * size if before == "blank" else random.Random(0).randbytes(size))
    if before == "a save":
        played(tmp_path / "earlier", *CAMPAIGN)
        log = save_file.read_whole(tmp_path / "earlier/game.save")
        flash = image.flash(firmware, {"code.py": b"", "main.py": b""}, log)
    assert cli.main(["uf2", "--firmware", str(path), "--out", str(tmp_path / "game.uf2")]) == 0
    drag((tmp_path / "game.uf2").read_bytes(), flash, RP2040)

    with EmulatedBoard(firmware, profile, flash) as board:
        board.read_until(b"Third Beat: started.")
        board.run(4000)
        picture, flash = board.picture(), board.flash()
    outcome, snapshot = save_file.condense([(image.save_log(firmware, flash), False)])
    is_kept = before == "a save" and "is kept" in capsys.readouterr().out
    assert is_kept == (before == "a save" and firmware.runtime == "circuitpython")
    assert (outcome, snapshot) == (0, log if is_kept else save_file.condense([])[1])
    played(tmp_path, "--board", profile.name)
    title = Image.open(tmp_path / "game.png")
    assert picture.resize(title.size, Image.Resampling.NEAREST).tobytes() == title.tobytes()


@every_image
def test_flash_sees_whether_the_game_starts(path, capsys):
    firmware, profile = images.choose(path)
    if not profile.parts["SDA"]:
        pytest.skip("only I2C can tell that a display is missing")
    for is_attached, status in ((False, 2), (True, 0)):
        with EmulatedBoard(firmware, profile, images.installed(firmware, profile)) as board:
            board.display_attached = is_attached
            with serving.served(board) as port:
                assert cli.main(["flash", "--port", port]) == status
    output, errors = capsys.readouterr()
    assert "has not started: no display at 0x3C" in errors
    assert output.endswith("\nThe game has started.\n")
