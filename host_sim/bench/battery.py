"""How much an emulated board on a battery is awake, and how long it takes to wake.

These are shares of the chip's time, and no currents.
"""

from collections.abc import Iterator

from core.save import writer
from firmware.loop import DEEP_SLEEP_AFTER_MS, SLEEP_AFTER_MS
from host_sim.bench import budgets, survival_routes
from host_sim.bench.budgets import Figure
from host_sim.bench.recorder import Recorder
from host_sim.emulator import images
from host_sim.emulator.board import EmulatedBoard
from host_sim.profiles.profile import Profile
from host_sim.uf2.runtime import Firmware

_SETTLING_MS = 8000  # for the title's tune, or for a chip to fall asleep
_SAMPLE_MS = 2000
_STILL_MS = 500
_TAP_MS = 80


def measure(firmware: Firmware, profile: Profile) -> Iterator[Figure]:
    """Leave the board at the title, with a campaign in its save, and then press a button."""
    save = writer.snapshot(Recorder(next(survival_routes.in_a_small_heap()).sections).save.sections)
    flash = images.installed(firmware, profile, save)
    with EmulatedBoard(firmware, profile, flash, usb=False) as board:
        board.run_until(lambda: board.display_bytes and board.picture().getbbox())
        waits = (0, SLEEP_AFTER_MS, DEEP_SLEEP_AFTER_MS - SLEEP_AFTER_MS)
        for (state, budget), ms in zip(budgets.AWAKE_PERCENT.items(), waits, strict=True):
            board.skip(ms)
            board.run(_SETTLING_MS)
            yield Figure(f"battery: awake {state}", _percent_awake(board), budget, "%")
        yield Figure("battery: waking", round(_ms_to_wake(board)), budgets.WAKE_MS, "ms")


def _percent_awake(board: EmulatedBoard) -> float:
    before = board.resting_ms
    board.run(_SAMPLE_MS)
    return round(100 * (1 - (board.resting_ms - before) / _SAMPLE_MS), 1) + 0.0  # never -0.0


def _ms_to_wake(board: EmulatedBoard) -> float:
    """From the press to the last byte of the picture that stays."""
    pressed = board.ms
    board.switch("a", True)
    board.run(_TAP_MS)
    board.switch("a", False)
    board.run_until(lambda: board.picture().getbbox())
    board.run(_SETTLING_MS // 2)
    board.run_until(lambda: board.ms - board.display_ms > _STILL_MS)
    return board.display_ms - pressed
