"""Any other built-in display, through displayio: centred, at the largest whole scale.

Each page of the canvas is a bitmap on its side, 8 pixels by 128, which displayio turns as it
draws. A byte of the canvas is then a row of that bitmap, and no Python touches a pixel.
"""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Final

from displayio import Bitmap, Group, Palette, TileGrid

from core.gfx.canvas import HEIGHT, PAGE, PAGES, WIDTH
from firmware.codes import FAINTEST_BACKLIGHT, FULL_CONTRAST
from firmware.panel import Panel

if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

_WHITE: Final = 0xFFFFFF
_RED: Final = 0xFF2020
_ROW_BYTES: Final = 4  # a bitmap pads each row to a word


class DisplayioPanel(Panel):
    """It is its own link: Panel finds the runs that changed, and only those are refreshed."""

    def __init__(self, display: BusDisplay) -> None:
        super().__init__(self, ("displayio",))
        scale = min(display.width // WIDTH, display.height // HEIGHT)
        if not scale:
            raise ValueError(f"the display is smaller than {WIDTH}x{HEIGHT}")
        self._display = display
        # Red on a black and white display would come out black.
        self._red_ink = _RED if _has_colour(display) else _WHITE
        self._grids: list[Any] = []
        self._group = Group(
            scale=scale,
            x=(display.width - scale * WIDTH) // 2,
            y=(display.height - scale * HEIGHT) // 2,
        )
        for _ in range(PAGES):
            grid = TileGrid(Bitmap(PAGE, WIDTH, 2), pixel_shader=Palette(2))
            grid.transpose_xy = True
            self._grids.append(grid)
            self._group.append(grid)
        self._last_page = self._placed = self._red = -1
        display.root_group = self._group

    def show(self, pixels: bytearray, choice: int, flipped: int = 0, red: int = 0) -> None:
        if flipped != self._placed or red != self._red:
            self._arrange(flipped, red)
        self._last_page = -1
        super().show(pixels, choice)
        self._display.refresh()

    def light(self, contrast: int) -> None:
        if contrast == self._contrast:
            return
        self._contrast = contrast
        self._group.hidden = not contrast  # not every display can be switched off
        self._display.refresh()
        try:
            level = min(max(contrast, FAINTEST_BACKLIGHT), FULL_CONTRAST) / FULL_CONTRAST
            self._display.brightness = level if contrast else 0
        except RuntimeError:
            pass  # its brightness is fixed

    def command(self, codes: bytes) -> None:
        """The display's own commands are displayio's business."""

    def write(self, page: int, column: int, pixels: memoryview) -> None:
        if page == self._last_page:
            self._display.refresh()  # or all between two runs would be drawn again too
        self._last_page = page
        bitmap = self._grids[page].bitmap
        end = column + len(pixels)
        rows = bytes(array("I", list(pixels)))
        memoryview(bitmap)[column * _ROW_BYTES : end * _ROW_BYTES] = rows
        bitmap.dirty(0, column, PAGE, end)

    def _arrange(self, flipped: int, red: int) -> None:
        for page, grid in enumerate(self._grids):
            grid.pixel_shader[1] = self._red_ink if red >> page & 1 else _WHITE
            if flipped != self._placed:
                grid.y = PAGE * (PAGES - 1 - page if flipped else page)
                grid.flip_x = not flipped  # a bitmap's first pixel is a byte's top bit
                grid.flip_y = bool(flipped)
        self._placed, self._red = flipped, red


def _has_colour(display: BusDisplay) -> bool:
    """displayio does not tell a display's depth, but reads rows back only in 16 bits."""
    try:
        display.fill_row(0, bytearray(display.width * 2))
    except ValueError:
        return False
    return True
