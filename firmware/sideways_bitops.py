"""The sideways SH1107 where the runtime has `bitops`, as CircuitPython has on an RP2 chip.

Long integers leave 30 KB of garbage for a screen, and the press then waits for the collector.
This leaves a tenth of that.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import start_up
from core.gfx.canvas import HEIGHT
from firmware.panel import Panel

if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.ports import Link

_WHOLE: Final = 1024
_HALF: Final = 512
_STRIP: Final = 64
# Write a pixel's place, in bits, as the digits P X L Y: its page, its block of 8 columns, its
# column in the block and its row in the page. The controller wants X P Y L. `bit_transpose` on a
# piece moves the first digit within that piece to the end, and reverses (') the one that was last.
_TO_FLIPPED = (
    _WHOLE,  # X  L  Y' P
    _HALF,  # L  Y' P' X
    _HALF,  # Y' P' X' L
    _STRIP,  # Y' X' L' P'
    _HALF,  # X' L' P  Y'
    _STRIP,  # X' P  Y  L'
)
_TO_UPRIGHT = _TO_FLIPPED + (_HALF,) * 4  # X  P' Y' L


class BitopsPanel(Panel):
    """The canvas's x runs down the controller's 16 pages, and its y runs back along them."""

    @start_up.only
    def __init__(self, link: Link, transpose: Callable[[memoryview, memoryview], object]) -> None:
        super().__init__(link, ("SH1107",), HEIGHT)
        self._transpose = transpose
        self._turned = bytearray(_WHOLE)
        self._half_turned = bytearray(_WHOLE)

    def show(self, pixels: bytearray, choice: int, flipped: int = 0, red: int = 0) -> None:
        """Turn the picture: a quarter one way, or when flipped the other."""
        source, transpose = memoryview(pixels), self._transpose
        target, spare = memoryview(self._half_turned), memoryview(self._turned)
        for size in _TO_FLIPPED if flipped else _TO_UPRIGHT:
            # X has a fourth bit, which chooses the half: to reverse that, the halves change places.
            swap = size & _HALF if flipped else 0
            for at in range(0, _WHOLE, size):
                to = at ^ swap
                transpose(source[at : at + size], target[to : to + size])
            source, target, spare = target, spare, target
        super().show(self._turned, choice)
