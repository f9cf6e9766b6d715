"""The game on real runtimes. Skipped unless FIRMWARE names a UF2 file, or a folder of them."""

import os
from pathlib import Path

import pytest
from PIL import Image

from host_sim import cli
from host_sim.bench import on_board
from host_sim.emulator import heap, images, serving
from host_sim.emulator.board import EmulatedBoard
from host_sim.profiles import profile_file
from host_sim.saves import save_file
from host_sim.uf2 import image, runtime

GIVEN = Path(os.environ["FIRMWARE"]).expanduser() if os.environ.get("FIRMWARE") else None
IMAGES = [] if GIVEN is None else (GIVEN.is_dir() and sorted(GIVEN.glob("*.uf2"))) or [GIVEN]
PAIRS = [
    pytest.param(path, name, id=f"{name} on {path.name}")
    for path in IMAGES
    for name in profile_file.names()
    if runtime.read(path).layout.board_id in profile_file.load(name).board_ids
]
every_image = pytest.mark.parametrize("path", IMAGES, ids=[path.name for path in IMAGES])

pytestmark = needs_an_image = pytest.mark.skipif(
    not IMAGES, reason="needs an image: make firmware-test FIRMWARE=..."
)

CAMPAIGN = ["--survival", "--seed", "3", "--keys", "a a a a a a right a a down a b"]


def played(folder, *arguments):
    """Return the save, the last picture and the film of one run."""
    folder.mkdir(exist_ok=True)
    outputs = {kind: folder / f"game.{kind}" for kind in ("save", "png", "gif")}
    flags = [f"--{kind}={path}" for kind, path in outputs.items()]
    assert cli.main(["run", *flags, *map(str, arguments)]) == 0
    return {kind: path.exists() and path.read_bytes() for kind, path in outputs.items()}


@pytest.mark.parametrize(("path", "board"), PAIRS)
def test_both_games_play_as_on_the_virtual_board_and_carry_on_from_a_save(path, board, tmp_path):
    # The dive stops in the middle of an animation.
    dive = ["--dive", "3", "--seed", "5", "--keys", "a a right a a right a wait:130"]
    for game in (CAMPAIGN, dive, ["--keys", "a a a"]):
        real = played(tmp_path / "real", "--board", board, "--firmware", path, *game)
        assert real == played(tmp_path / "virtual", "--board", board, *game)
        assert real["save"]


@every_image
def test_the_screen_goes_dark_when_left_alone(path, tmp_path):
    played(tmp_path, "--firmware", path, "--keys", "a wait:181000")
    assert Image.open(tmp_path / "game.png").getbbox() is None


@every_image
def test_a_damaged_save_is_left_as_it_was(path, tmp_path):
    spoilt = played(tmp_path, *CAMPAIGN)["save"][:20]
    (tmp_path / "game.save").write_bytes(spoilt)
    assert played(tmp_path, "--firmware", path)["save"] == spoilt


@every_image
def test_too_small_a_heap_ends_in_the_boards_own_traceback(path, capsys):
    assert cli.main(["run", "--firmware", str(path), "--heap", "40", *CAMPAIGN]) == 1
    assert "MemoryError" in capsys.readouterr().err


@every_image
@pytest.mark.parametrize("kilobytes", [90, 120, 156])
def test_the_heap_gains_and_loses_no_area_once_the_game_has_started(path, kilobytes):
    """CircuitPython frees an area whose first block alone is in use, and crashes later."""
    firmware, profile = images.choose(path)
    program = heap.capping(kilobytes * 1024) + (
        "from firmware import main\n"
        f"loop = main.power_on(main.open_hardware({profile.name!r}))\n"
        "def size():\n gc.collect()\n print(gc.mem_alloc() + gc.mem_free())\n"
        "size()\n"
        "filler = [None] * 200\n"
        "try:\n for at in range(200): filler[at] = bytes(1000)\n"
        "except MemoryError: pass\n"
        "size()\n"
        "for at in range(200): filler[at] = None\n"
        "size()\n"
    )
    with EmulatedBoard(firmware, profile, images.installed(firmware, profile)) as board:
        board.execute(on_board.ENTER_FOLDER)
        at_start, when_full, when_empty = board.execute(program).split()
    assert at_start == when_full == when_empty


@every_image
def test_skipping_waits_changes_no_time_by_more_than_a_hundredth(path):
    firmware, profile = images.choose(path)
    work = "import time\nfor n in range(20): time.sleep(0.002); sorted(range(99), key=str)"
    times = []
    for plain in (False, True):
        with EmulatedBoard(firmware, profile, image.flash(firmware, {}), plain=plain) as board:
            board.execute(heap.capping(100_000))
            started = board.ms
            board.execute(work)
            times.append(board.ms - started)
            free = int(board.execute("gc.collect(); print(gc.mem_free())"))
            assert free == pytest.approx(100_000, rel=0.02)  # CircuitPython's is an estimate
    assert times[0] == pytest.approx(times[1], rel=0.01)


@every_image
def test_flash_installs_the_game_and_a_save_goes_there_and_back(path, tmp_path):
    firmware, profile = images.choose(path)
    played(tmp_path, *CAMPAIGN)
    pushed, pulled = tmp_path / "game.save", tmp_path / "pulled.save"
    with EmulatedBoard(firmware, profile, image.flash(firmware, {})) as board:
        with serving.served(board) as port:
            assert cli.main(["flash", "--port", port]) == 0
            assert cli.main(["save", "push", str(pushed), "--port", port]) == 0
            assert cli.main(["save", "pull", str(pulled), "--port", port]) == 0
        board.run(5000)
        # This time the game ran as installed, on its own clock.
        played(tmp_path, "--board", profile.name)
        title = Image.open(tmp_path / "game.png")
        assert (
            board.picture().resize(title.size, Image.Resampling.NEAREST).tobytes()
            == title.tobytes()
        )
    assert save_file.read_whole(pulled) == save_file.read_whole(pushed)


@pytest.mark.parametrize(("path", "board"), [pair for pair in PAIRS if "pico" in pair.values])
def test_a_display_that_is_plugged_in_late_comes_up(path, board):
    firmware, profile = images.choose(path, profile_file.load(board))
    with EmulatedBoard(firmware, profile, images.installed(firmware, profile)) as emulated:
        emulated.display_attached = False
        emulated.read_until(b"no display")
        emulated.display_attached = True
        emulated.read_until(b"Third Beat: started")
        assert emulated.picture().getbbox()
