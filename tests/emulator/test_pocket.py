"""A bag, a flat battery, worn switches and a bad copy, on real runtimes."""

import random

import pytest

from core.save import writer
from core.save.store import Save
from firmware.buttons import STUCK_MS
from firmware.inspection import DAMAGED
from firmware.loop import DEEP_SLEEP_AFTER_MS, SLEEP_AFTER_MS
from host_sim.bench import on_board, on_firmware
from host_sim.emulator import heap, images
from host_sim.emulator.board import EmulatedBoard, readable
from host_sim.uf2 import image, runtime
from host_sim.virtual_board.virtual import VirtualBoard
from tests.emulator.test_firmware import IMAGES, every_image, needs_an_image
from tests.firmware.test_sleep import INTO_A_CAMPAIGN
from tests.firmware.test_worn_switches import taps

pytestmark = needs_an_image
every_circuitpython = pytest.mark.parametrize(
    "path", [path for path in IMAGES if runtime.read(path).nvm_at], ids=lambda path: path.name
)


def switched_on(path, save=b"", spoil=len, **options):
    firmware, profile = images.choose(path)
    files = images.bundle(firmware, profile)
    spoil(files)
    return EmulatedBoard(firmware, profile, image.flash(firmware, files, save), **options)


def until_still(board):
    board.run(1500)
    board.run_until(lambda: board.ms - board.display_ms > 1200 and board.picture().getbbox())


def tap(board, key, ms=80):
    board.switch(key, True)
    board.run(ms)
    board.switch(key, False)
    board.run(80)


def other_than_a(board):
    return "b" if "b" in board.profile.buttons else "next"


def left_alone(board):
    for ms in (STUCK_MS + SLEEP_AFTER_MS, DEEP_SLEEP_AFTER_MS - SLEEP_AFTER_MS):
        board.skip(ms)
        board.run(500)
    board.run(7000)
    resting = board.resting_ms
    board.run(1000)
    assert board.resting_ms - resting > 950
    assert board.picture().getbbox() is None


@every_image
def test_it_sleeps_with_a_key_stuck_and_wakes_to_the_game_with_no_write(path):
    twin = VirtualBoard(images.choose(path)[1])
    twin.play(INTO_A_CAMPAIGN)
    with switched_on(path, writer.snapshot(twin.stage.save.sections), usb=False) as board:
        until_still(board)
        for _ in range(2):
            tap(board, "a")
            until_still(board)
        continued = board.picture()
        board.switch(other_than_a(board), True)  # B opens the pause menu, and then sticks
        until_still(board)
        paused = board.picture()
        board.writes()
        left_alone(board)
        tap(board, "a", 3000)
        until_still(board)
        assert board.writes() == []
        assert board.picture() == (continued if board.resets else paused)


@every_circuitpython
def test_sleep_rewrites_no_directory_though_the_backup_has_been_written(path):
    nearly_full = writer.snapshot(Save().sections) + b"\x01"  # a torn move calls for a compaction
    with switched_on(path, nearly_full, usb=False) as board:
        board.writes()
        until_still(board)
        assert any(write.at == board.firmware.nvm_at for write in board.writes())
        title = board.picture()
        left_alone(board)
        tap(board, other_than_a(board))
        until_still(board)
        assert board.writes() == []
        assert board.picture() != title


@every_image
def test_it_stays_up_for_a_computer(path):
    with switched_on(path) as board:
        board.read_until(b"Third Beat: started")
        for _ in range(2):
            board.skip(DEEP_SLEEP_AFTER_MS)
            board.run(500)
        assert (board.resets, board.execute("print(6 * 7)")) == (0, "42\n")


@every_image
def test_twenty_quick_taps_of_a_worn_switch_count_as_twenty(path):
    with switched_on(path, spoil=lambda files: files.pop("code.py", 0) or files.pop("main.py")) as (
        board
    ):
        board.execute(on_board.ENTER_FOLDER)
        board.execute(
            f"from firmware import main; keys = main.open_hardware({board.profile.name!r})"
        )
        count = "print(sum([max(0, keys.key_event()) & 1 for _ in range(99)]))"
        chance, presses = random.Random(2), 0
        for _ in range(10):
            started = board.ms
            for ms, closed in taps(chance, 2, 70, 70):
                board.run(started + ms - board.ms)
                board.switch("a", closed)
            board.run(100)
            presses += int(board.execute(count))
        assert presses == 20


@every_circuitpython
def test_it_recovers_from_three_brown_outs_and_then_waits_for_a_press(path):
    with switched_on(path, usb=False) as board:
        until_still(board)
        title = board.picture()
        for is_unasked in (True, True, True, False):
            board.brown_out()
            board.run(1)
            resets = board.resets
            board.run(8000)
            assert (board.resets > resets) == is_unasked
            if not is_unasked:
                tap(board, "a")
            board.run_until(lambda: board.picture() == title)


@every_circuitpython
def test_a_safe_mode_that_was_asked_for_is_left_alone(path):
    with switched_on(path) as board:
        board.execute("import microcontroller as m; m.on_next_reset(m.RunMode.SAFE_MODE)")
        board.write(b"m.reset()\x04")
        board.run(10_000)
        assert board.resets == 1


@every_image
@pytest.mark.parametrize("name", ["assets.bin", "code/all.bin", "firmware/loop.mpy"])
def test_a_file_cut_short_is_said_to_be(path, name):
    def halve(files):
        files[f"thirdbeat/{name}"] = files[f"thirdbeat/{name}"][:700]

    with switched_on(path, spoil=halve) as board:
        board.run_until(lambda: readable(board.received).count(DAMAGED) > 1)
        assert board.picture().getbbox()


@every_image
def test_the_benchmark_times_a_dive_screen_in_any_language(path):
    figures = on_firmware.measure(*images.choose(path), [], {}, races=True)
    assert {figure.name: figure.value for figure in figures}["dive screen: every byte"] > 0


@every_image
def test_the_benchmarks_cap_leaves_no_more_heap_than_it_says(path):
    firmware, profile = images.choose(path)
    fill = "held = None\ntry:\n while True: held = [held] + [0] * 60\nexcept MemoryError: pass\n"
    total = "total = gc.mem_alloc() + gc.mem_free() - before; held = None; print(total)"
    with on_firmware.at_prompt(firmware, profile, {}) as prompt:
        said = prompt.run(heap.capping(90_000) + "before = gc.mem_alloc()\n" + fill + total)
    assert 87_000 < int(said) < 90_500
