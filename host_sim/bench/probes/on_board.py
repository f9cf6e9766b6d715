"""Starts the installed game from a board's REPL, with a clock and a gauge for the heap."""

from __future__ import annotations

import gc
import sys
import time
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from firmware.loop import Loop

_clocks: Any = time
_heap: Any = gc


def clock() -> int:
    """Return microseconds. MicroPython's own count of them wraps, so it gets milliseconds."""
    if sys.implementation.name == "circuitpython":
        return int(_clocks.monotonic_ns() // 1000)
    return int(_clocks.ticks_ms() * 1000)


def heap() -> int:
    """Return the bytes kept."""
    gc.collect()
    return int(_heap.mem_alloc())


def boot(profile: str) -> tuple[Loop | None, int]:
    """Return the loop at the title, and the microseconds that it took to get there."""
    started = clock()
    __import__("firmware.inspection").inspection.insist(profile)
    from firmware import main

    loop = main.power_on(main.open_hardware(profile))
    return loop, clock() - started


def time_whole_screen(loop: Loop) -> int:
    """Return the microseconds to draw the top scene and send it, when every byte has changed."""
    loop.panel.show(bytearray(byte ^ 0xFF for byte in loop.stage.canvas.pixels), 0)
    loop.stage.dirty = True
    started = clock()
    loop.show()
    return clock() - started
