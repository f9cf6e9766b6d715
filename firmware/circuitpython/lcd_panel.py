"""The ST7789 of a PicoSystem or a Picopad, at twice the size, written straight to its bus.

While a picture is sent, the controller is told to fill columns and not rows. Half a byte of the
canvas is then a run of 16 pixels, which a table holds ready. On a glass of 240, every eighth
column of the canvas is one pixel wide.
"""

from __future__ import annotations

import struct
import time
from typing import TYPE_CHECKING, Final

from core import modules, start_up
from core.gfx.canvas import HEIGHT, PAGE, WIDTH
from firmware.codes import FAINTEST_BACKLIGHT, FULL_CONTRAST
from firmware.panel import Panel

if TYPE_CHECKING:
    from typing import Any

_SLEEP: Final = 0x10
_WAKE: Final = 0x11
_SET_FIRST_AXIS: Final = 0x2A  # the one that is filled first
_SET_SECOND_AXIS: Final = 0x2B
_WRITE: Final = 0x2C
_SET_ORDER: Final = 0x36
_WRITE_ON: Final = 0x3C
_EXCHANGE_AXES: Final = 0x20
_MIRROR_BOTH_WAYS: Final = 0xC0
_MEMORY_ROWS: Final = 320
_WAKE_SECONDS: Final = 0.005

_SCALE: Final = 2
_HALF_PAGE: Final = PAGE // 2
_COLUMN_BYTES: Final = _HALF_PAGE * _SCALE * 2  # of one column of the glass, for half a page
_NARROW_EVERY: Final = 8
_WIDE_AFTER: Final = 3  # of those eight, so that no letter at either edge of the glass is thinned
_COLUMNS_AT_ONCE: Final = 16
_FEWEST_AT_ONCE: Final = 4
# In RGB565, each twice.
_BLACK: Final = b"\x00\x00\x00\x00"
_WHITE: Final = b"\xff\xff\xff\xff"
_RED: Final = b"\xf9\x04\xf9\x04"


class LcdPanel(Panel):
    """It is its own link. `order` is the one in which the board has set its controller up."""

    @start_up.only
    def __init__(self, display: Any, order: int) -> None:
        super().__init__(self, ("ST7789",))
        self._display, self._order = display, order
        self._put = display.bus.send
        self._at_once = _FEWEST_AT_ONCE if modules.is_tight else _COLUMNS_AT_ONCE
        self._buffer = bytearray(self._at_once * _SCALE * _COLUMN_BYTES)
        self._is_narrow = display.width < _SCALE * WIDTH
        self._left = max(0, display.width - _SCALE * WIDTH) // 2
        self._turned = self._red = 0
        self._ink = b""
        self._runs: list[Any] = []  # for each column of eight, the pixels of each half byte
        display.root_group = None
        display.brightness = 0
        self._window(display.width, 0, display.height, 0)
        for piece in range(2 * display.width * display.height // len(self._buffer)):
            self._put(_WRITE_ON if piece else _WRITE, self._buffer)

    def show(self, pixels: bytearray, choice: int, flipped: int = 0, red: int = 0) -> None:
        self._stale |= -1 if flipped != self._turned else red ^ self._red
        self._turned, self._red = flipped, red
        self._put(_SET_ORDER, bytes((self._order ^ _EXCHANGE_AXES ^ _MIRROR_BOTH_WAYS * flipped,)))
        try:
            super().show(pixels, choice)
        finally:
            self._put(_SET_ORDER, bytes((self._order,)))  # as the console expects it
            self._ink, self._runs = b"", []  # a small heap cannot spare the table

    def light(self, contrast: int) -> None:
        if contrast != self._contrast:
            self._put(_WAKE if contrast else _SLEEP, b"")
            if not self._contrast:
                time.sleep(_WAKE_SECONDS)
            self._contrast = contrast
            level = min(max(contrast, FAINTEST_BACKLIGHT), FULL_CONTRAST) if contrast else 0
            self._display.brightness = level / FULL_CONTRAST

    def command(self, codes: bytes) -> None:
        """An OLED's commands mean nothing here."""

    def write(self, page: int, column: int, pixels: memoryview) -> None:
        self._mix(_RED if self._red >> page & 1 else _WHITE)
        display, buffer, runs = self._display, self._buffer, self._runs
        top = (display.height - _SCALE * HEIGHT) // 2 + _SCALE * PAGE * page
        if self._turned and self._is_narrow:  # a square glass shows only part of the memory
            top += _MEMORY_ROWS - display.height
        add = buffer.extend
        for shift in (0, _HALF_PAGE):
            left, right = self._edge(column), self._edge(column + len(pixels))
            self._window(_SCALE * _HALF_PAGE, top + _SCALE * shift, right - left, left)
            for start in range(0, len(pixels), self._at_once):
                buffer[:] = b""  # which keeps its room
                at = column + start
                for byte in pixels[start : start + self._at_once]:
                    add(runs[at % _NARROW_EVERY][byte >> shift & 15])
                    at += 1
                self._put(_WRITE_ON if start else _WRITE, buffer)

    def _edge(self, column: int) -> int:
        narrowed = (column + _WIDE_AFTER) // _NARROW_EVERY if self._is_narrow else 0
        return int(self._left + _SCALE * column - narrowed)

    def _window(self, first_size: int, first: int, second_size: int, second: int) -> None:
        self._put(_SET_FIRST_AXIS, struct.pack(">HH", first, first + first_size - 1))
        self._put(_SET_SECOND_AXIS, struct.pack(">HH", second, second + second_size - 1))

    def _mix(self, ink: bytes) -> None:
        if ink != self._ink:
            pairs = [upper + lower for lower in (_BLACK, ink) for upper in (_BLACK, ink)]
            narrow = [upper + lower for lower in pairs for upper in pairs]
            wide = [run * _SCALE for run in narrow]
            self._runs = [wide] * _NARROW_EVERY
            if self._is_narrow:
                self._runs[-1 - _WIDE_AFTER] = narrow
            self._ink = ink
