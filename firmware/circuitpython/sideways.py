"""The FeatherWing's SH1107, whose 64 by 128 panel lies on its side. CircuitPython only."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from bitops import bit_transpose

from core.gfx.canvas import HEIGHT, PAGE, PAGES, WIDTH
from firmware.panel import Panel

if TYPE_CHECKING:
    from firmware.ports import Link

_SET_UP: Final = (
    b"\xdc\x00"  # start at line 0
    b"\x20"  # page addressing
    b"\xa0\xc0"  # mirror neither way
    b"\xa8\x3f"  # drive 64 lines
    b"\xd3\x60"  # the offset at which the glass is wired
    b"\xd9\x22"  # pre-charge and discharge for 2 clocks each
    b"\xdb\x35"  # deselect level 0.77
    b"\xa4\xa6"  # show the memory, not inverted
)


class SidewaysPanel(Panel):
    """The canvas's x runs down the controller's 16 pages, and its y runs back along them."""

    def __init__(self, link: Link) -> None:
        super().__init__(link, ("SH1107",), HEIGHT)
        link.command(_SET_UP)
        self._upright = bytearray(WIDTH * PAGES)
        self._turned = bytearray(WIDTH * PAGES)

    def show(self, pixels: bytearray, choice: int) -> None:
        """Turn the pages that changed, in blocks of 8 by 8."""
        upright, turned = memoryview(pixels), memoryview(self._turned)
        for page in range(PAGES):
            start = page * WIDTH
            if self._upright[start : start + WIDTH] != upright[start : start + WIDTH]:
                to = HEIGHT - (page + 1) * PAGE
                for at in range(start, start + WIDTH, PAGE):
                    bit_transpose(upright[at : at + PAGE], turned[to : to + PAGE])
                    to += HEIGHT
        self._upright[:] = pixels
        super().show(self._turned, choice)
