"""Runs on the board, before the launcher, and gives the game the virtual board's time and chance.

There, time passes only in a sleep. So it does here, and a key falls on the same frame of an
animation however long the chip takes to draw it. The keys themselves come through the pins.
"""

import sys
import time

TYPE_CHECKING = False  # this file goes to the board as it is, where annotations are never read
if TYPE_CHECKING:
    from typing import Any

_CUE = "\x1e"
_TICK_MS = 10
_SCAN_SECONDS = 0.045  # for the runtime to see a switch, and to stop expecting it to bounce

_clocks: Any = time
_now = 0
_switching = False


class _Overlay:
    """A module with one or two functions replaced."""

    def __init__(self, module: str, **replaced: Any) -> None:
        self._module = __import__(module)
        for name in replaced:
            setattr(self, name, replaced[name])
        sys.modules[module] = self  # type: ignore[assignment]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._module, name)


def _sleep(seconds: float) -> None:
    global _now
    time.sleep(seconds)
    _now += -(-round(seconds * 1000) // _TICK_MS) * _TICK_MS


def _ticks() -> int:
    # MicroPython times a switch's bounce in an interrupt, and that takes the real clock.
    return int(_clocks.ticks_ms()) if _switching else _now


def prepare(entropy: bytes) -> None:
    """Replace the clock and the source of chance, once the computer is listening."""
    sys.stdin.readline()
    _Overlay("os", urandom=lambda size: entropy[:size])
    _Overlay("time", sleep=_sleep, sleep_ms=lambda ms: _sleep(ms / 1000), ticks_ms=_ticks)
    if sys.implementation.name == "circuitpython":
        _Overlay("supervisor", ticks_ms=lambda: _now)


def follow(*scene: Any) -> None:
    """Have the game start at `scene`, and then run only as far as each line on the port says."""
    __import__("firmware.main")
    main: Any = sys.modules["firmware.main"]
    power_on = main.power_on

    def play(hardware: Any) -> None:
        global _switching
        loop = power_on(hardware, *scene)
        start = _now
        while True:
            _switching = True
            print(_CUE, end="")
            due, switched = map(int, sys.stdin.readline().split())
            if switched:
                time.sleep(_SCAN_SECONDS)
            _switching = False
            while _now - start < due:
                loop.step()

    main.power_on = play
