"""The SH1107 of the FeatherWing and the Waveshare Pico-OLED-1.3, whose glass lies on its side."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import modules, start_up
from core.gfx.canvas import HEIGHT, PAGE, PAGES, WIDTH
from firmware.panel import Panel

if TYPE_CHECKING:
    from typing import Literal

    from firmware.ports import Link

    ByteOrder = Literal["little", "big"]

_BLOCKS: Final = WIDTH // PAGE
# A block of 8 by 8 is transposed by swapping single bits, then squares of 2, then squares of 4.
# Each step is how far those bits move, and which of them move up.
_SWAPS = tuple(
    [
        (distance, int.from_bytes(block * _BLOCKS, "little"))
        for distance, block in (
            (7, b"\xaa\x00" * 4),
            (14, b"\xcc\xcc\x00\x00" * 2),
            (28, b"\xf0\xf0\xf0\xf0\x00\x00\x00\x00"),
        )
    ]
)


class SidewaysPanel(Panel):
    """The canvas's x runs down the controller's 16 pages, and its y runs back along them."""

    @start_up.only
    def __init__(self, link: Link) -> None:
        super().__init__(link, ("SH1107",), HEIGHT)
        self._upright = bytearray(0 if modules.is_tight else WIDTH * PAGES)
        self._turned = bytearray(WIDTH * PAGES)
        self._turned_over = 0

    def show(self, pixels: bytearray, choice: int, flipped: int = 0, red: int = 0) -> None:
        """Turn the pages that changed: a quarter one way, or when flipped the other."""
        upright, turned = memoryview(pixels), self._turned
        for page in range(PAGES):
            start = page * WIDTH
            row = upright[start : start + WIDTH]
            if flipped != self._turned_over or self._upright[start : start + WIDTH] != row:
                if flipped:
                    blocks = _transposed(row, "big", "little")
                    to, step = page * PAGE, HEIGHT
                else:
                    blocks = _transposed(row, "little", "big")
                    to, step = len(turned) - (page + 1) * PAGE, -HEIGHT
                for at in range(0, WIDTH, PAGE):
                    turned[to : to + PAGE] = blocks[at : at + PAGE]
                    to += step
        if self._upright:
            self._upright[:] = pixels
        self._turned_over = flipped
        super().show(turned, choice)


def _transposed(row: memoryview, read_as: ByteOrder, write_as: ByteOrder) -> bytes:
    """Transpose all of a page's blocks at once, at the speed of C, as one long integer."""
    bits = int.from_bytes(row, read_as)
    for distance, mask in _SWAPS:
        unlike = (bits ^ bits >> distance) & mask
        bits ^= unlike | unlike << distance
    return bits.to_bytes(WIDTH, write_as)
