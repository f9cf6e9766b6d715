"""Starts the installed game from a board's REPL, with a clock."""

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


def boot(profile: str) -> tuple[Loop | None, int, int]:
    """Return the loop at the title, the heap in use before, and the microseconds it took."""
    gc.collect()
    baseline = _heap.mem_alloc()
    started = clock()
    sys.path.insert(0, "/thirdbeat")
    from firmware import main

    loop = main.power_on(main.open_hardware(profile))
    return loop, baseline, clock() - started


def time_whole_screen(loop: Loop) -> int:
    """Return the microseconds to draw the top scene and send it, when every byte has changed."""
    loop.panel.show(bytearray(byte ^ 0xFF for byte in loop.stage.canvas.pixels), 0)
    loop.stage.dirty = True
    gc.collect()
    started = clock()
    loop.show()
    return clock() - started
