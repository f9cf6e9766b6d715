"""Keeps the glass equal to the canvas by sending only the runs of bytes that changed.

Every controller is driven in page addressing, the one mode that they share. An SH1106 then
differs from an SSD1306 only in having two unseen columns to the left of the glass.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import modules, start_up
from core.gfx.canvas import PAGES, WIDTH
from firmware.codes import DISPLAY_OFF, DISPLAY_ON, SET_CONTRAST

if TYPE_CHECKING:
    from firmware.ports import Link

_SH1106_MARGIN: Final = 2
_MIRROR_BOTH_WAYS: Final = b"\xa1\xc8"  # upright, as the modules are mounted
_MIRROR_NEITHER_WAY: Final = b"\xa0\xc0"
# The picture is compared in pieces of this many columns. A loop over its bytes would take longer
# than sending them all, and `find` compares a piece at the speed of C, with no garbage.
_PIECE: Final = 32


class Panel:
    """The display, as pages of `width` columns."""

    @start_up.only
    def __init__(self, link: Link, controllers: tuple[str, ...], width: int = WIDTH) -> None:
        """`controllers` names the profile's own, then any that the PANEL setting can choose."""
        self.controllers = controllers
        self.upside_down = False  # as the profile says it is mounted
        self._link = link
        self._width = width
        pieces = 0 if modules.is_tight else WIDTH * PAGES // _PIECE
        self._shown = [bytearray(_PIECE) for _ in range(pieces)]
        self._stale = -1  # a bit for each page that must be sent whole
        self._contrast = -1
        self._margin = self._flipped = 0

    def show(self, pixels: bytearray, choice: int, flipped: int = 0, red: int = 0) -> None:
        """Send a picture. `choice` is the player's PANEL setting, and an OLED has no `red`."""
        controller = self.controllers[choice % len(self.controllers)]
        margin = _SH1106_MARGIN if controller == "SH1106" else 0
        if margin != self._margin:
            self._margin, self._stale = margin, -1
        if flipped != self._flipped:
            self._flipped = flipped
            self._link.command(_MIRROR_NEITHER_WAY if flipped else _MIRROR_BOTH_WAYS)
            self._stale = -1  # what is in its memory already does not move
        view, shown, width = memoryview(pixels), self._shown, self._width
        for edge in range(width, len(pixels) + 1, width):
            start = edge - width
            whole = self._stale >> start // width & 1
            for at in range(start, edge, _PIECE):
                if not whole and pixels.find(shown[at // _PIECE], at, at + _PIECE) >= 0:
                    if start < at:
                        self._send(view, start, at, False)
                    start = at + _PIECE
            if start < edge:
                self._send(view, start, edge, whole)
        self._stale = 0 if shown else -1

    def _send(self, pixels: memoryview, start: int, end: int, whole: int) -> None:
        """Send changed pieces of one page, less the unchanged bytes at either end."""
        shown, width = self._shown, self._width
        first, last = start, end - 1
        if not whole:
            piece = shown[first // _PIECE]
            while pixels[first] == piece[first - start]:
                first += 1
            piece = shown[last // _PIECE]
            while pixels[last] == piece[last - end]:
                last -= 1
        self._link.write(start // width, self._margin + first % width, pixels[first : last + 1])
        for at in range(start, end, _PIECE) if shown else ():
            shown[at // _PIECE][:] = pixels[at : at + _PIECE]

    def light(self, contrast: int) -> None:
        """Set the contrast. 0 puts the panel to sleep, and it keeps its picture."""
        if contrast != self._contrast:
            self._contrast = contrast
            codes = (SET_CONTRAST, contrast, DISPLAY_ON) if contrast else (DISPLAY_OFF,)
            self._link.command(bytes(codes))
