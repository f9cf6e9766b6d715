"""Keeps the glass equal to the canvas by sending only the runs of bytes that changed.

Every controller is driven in page addressing, the one mode that they share. An SH1106 then
differs from an SSD1306 only in having two unseen columns to the left of the glass.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx.canvas import PAGES, WIDTH
from firmware.codes import DISPLAY_OFF, DISPLAY_ON, SET_CONTRAST

if TYPE_CHECKING:
    from firmware.ports import Link

_SH1106_MARGIN: Final = 2
_MIRROR_BOTH_WAYS: Final = b"\xa1\xc8"  # upright, as the modules are mounted
_MIRROR_NEITHER_WAY: Final = b"\xa0\xc0"
# Starting another run takes about as long as sending this many unchanged bytes.
_GAP = bytes(20)


class Panel:
    """The display, as pages of `width` columns."""

    def __init__(self, link: Link, controllers: tuple[str, ...], width: int = WIDTH) -> None:
        """`controllers` names the profile's own, then any that the PANEL setting can choose."""
        self.controllers = controllers
        self.upside_down = False  # as the profile says it is mounted
        self._link = link
        self._width = width
        self._shown = [bytearray(width) for _ in range(WIDTH * PAGES // width)]
        self._margin = -1  # so the first picture is sent whole
        self._contrast = self._flipped = 0

    def show(self, pixels: bytearray, choice: int, flipped: int = 0, red: int = 0) -> None:
        """Send a picture. `choice` is the player's PANEL setting, and an OLED has no `red`."""
        controller = self.controllers[choice % len(self.controllers)]
        margin = _SH1106_MARGIN if controller == "SH1106" else 0
        whole = margin != self._margin
        self._margin = margin
        if flipped != self._flipped:
            self._flipped = flipped
            self._link.command(_MIRROR_NEITHER_WAY if flipped else _MIRROR_BOTH_WAYS)
            whole = True  # what is in its memory already does not move
        width = self._width
        write = self._link.write
        view = memoryview(pixels)
        for page, shown in enumerate(self._shown):
            row = view[page * width : (page + 1) * width]
            if whole:
                write(page, margin, row)
                shown[:] = row
            elif shown != row:
                # A loop over the bytes would take longer than sending them all. As long integers
                # they are compared at the speed of C, and unchanged bytes come out as zeros.
                changes = int.from_bytes(row, "big") ^ int.from_bytes(shown, "big")
                rest = changes.to_bytes(width, "big").lstrip(b"\0")
                while rest:
                    start = width - len(rest)
                    length = rest.find(_GAP)
                    if length < 0:
                        length = len(rest.rstrip(b"\0"))
                    write(page, margin + start, row[start : start + length])
                    rest = rest[length:].lstrip(b"\0")
                shown[:] = row

    def light(self, contrast: int) -> None:
        """Set the contrast. 0 puts the panel to sleep, and it keeps its picture."""
        if contrast != self._contrast:
            self._contrast = contrast
            codes = (SET_CONTRAST, contrast, DISPLAY_ON) if contrast else (DISPLAY_OFF,)
            self._link.command(bytes(codes))
