"""The sideways SH1107 where the runtime has `bitops`, as CircuitPython has on an RP2 chip.

Long integers leave 30 KB of garbage for a screen, and the press then waits for the collector.
This leaves none.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import start_up
from core.gfx.canvas import HEIGHT
from firmware.panel import Panel

if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.ports import Link

    Buffer = bytearray | memoryview

_WHOLE: Final = 1024
_HALF: Final = 512
_STRIP: Final = 64
# Write a pixel's place, in bits, as the digits P X L Y: its page, its block of 8 columns, its
# column in the block and its row in the page. The controller wants X P Y L. `bit_transpose` on a
# piece moves the first digit within that piece to the end, and reverses (') the one that was last.
# On the whole picture it gives X L Y' P, and these passes follow.
_TO_FLIPPED = (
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
    def __init__(self, link: Link, transpose: Callable[[Buffer, Buffer], object]) -> None:
        super().__init__(link, ("SH1107",), HEIGHT)
        self._transpose = transpose
        self._spare, self._turned = bytearray(_WHOLE), bytearray(_WHOLE)
        # Cut once, since every slice would be garbage. The passes go to and fro between the two.
        views = memoryview(self._spare), memoryview(self._turned)
        self._pieces = {
            size: [[view[at : at + size] for at in range(0, _WHOLE, size)] for view in views]
            for size in (_HALF, _STRIP)
        }

    def show(self, pixels: bytearray, choice: int, flipped: int = 0, red: int = 0) -> None:
        """Turn the picture: a quarter one way, or when flipped the other."""
        transpose = self._transpose
        transpose(pixels, self._spare)
        side = 0
        for size in _TO_FLIPPED if flipped else _TO_UPRIGHT:
            sources, targets = self._pieces[size][side], self._pieces[size][1 - side]
            # X has a fourth bit, which chooses the half: to reverse that, the halves change places.
            swap = flipped if size == _HALF else 0
            for at in range(len(sources)):
                transpose(sources[at], targets[at ^ swap])
            side = 1 - side
        super().show(self._turned, choice)
