"""The 1 KB picture, in the panel's own order: eight pages of 128 columns, bit 0 on top.

A loop over bytes costs a board about 16 microseconds a pass, so a strip of columns is instead
copied as a slice, or combined as one long integer: both run at the speed of C.
Copying to a `y` that is a multiple of 8 is the quickest of all. Whatever falls outside is clipped.
"""

from __future__ import annotations

from typing import Final

from core.gfx import font

WIDTH: Final = 128
HEIGHT: Final = 64
PAGE: Final = 8
PAGES: Final = HEIGHT // PAGE

# How the lit pixels of a sprite or a rectangle meet the picture.
COPY: Final = 0  # sprites only: unlit pixels are copied too
LIGHT: Final = 1
ERASE: Final = 2
INVERT: Final = 3

# Text styles, which add up. Plain text starts at `x` and is opaque.
CENTRE: Final = 1  # `x` is the middle
FLUSH_RIGHT: Final = 2  # `x` is one past the last lit column
INVERSE: Final = 4  # dark on light, with a margin of one column
LARGE: Final = 8  # twice the size
OVER: Final = 16  # leaves the picture round the letters alone

_NARROW: Final = 10  # columns, up to which a loop is quicker than long integers
_BLANK_PAGE = bytes(WIDTH)
_DOUBLED_NIBBLES: Final = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"


def _enlarge(columns: bytes | bytearray, half: int) -> bytes:
    """Return the upper (0) or lower (1) half of `columns` at twice the size."""
    tall = [_DOUBLED_NIBBLES[column >> half * 4 & 15] for column in columns]
    return bytes([column for column in tall for _ in (0, 1)])


class Canvas:
    """Draws into `pixels`."""

    def __init__(self, pixels: bytearray | None = None) -> None:
        font.load()
        self.pixels = pixels or bytearray(WIDTH * PAGES)
        self.red = 0  # a bit for each page whose light is red, on a screen that has colour

    def clear(self, y: int = 0, height: int = HEIGHT) -> None:
        """Blank whole pages: `y` and `height` are multiples of 8."""
        pixels = self.pixels
        for at in range(y * WIDTH // PAGE, (y + height) * WIDTH // PAGE, WIDTH):
            pixels[at : at + WIDTH] = _BLANK_PAGE

    def text(self, text: str, x: int, y: int, style: int = 0) -> int:
        """Draw one line, 8 pixels high, and return the `x` at which more could follow."""
        columns = font.columns(text)
        if not style:
            self.strip(columns, x, y)
            return x + len(columns)
        scale = 2 if style & LARGE else 1
        width = len(columns) * scale
        if style & CENTRE:
            x -= (width - scale) // 2
        elif style & FLUSH_RIGHT:
            x -= width - scale
        mode = LIGHT if style & OVER else COPY
        if style & LARGE:
            for half in (0, 1):
                self.strip(_enlarge(columns, half), x, y + half * PAGE, mode)
        else:
            self.strip(columns, x, y, mode)
        if style & INVERSE:
            self.fill(x - 1, y, width + 1, PAGE * scale, INVERT)
        return x + width

    def blit(self, sprite: bytes | bytearray, x: int, y: int, mode: int = COPY) -> None:
        """Draw a sprite: its width in one byte, then its columns, page after page."""
        width = sprite[0]
        if mode or y & 7 or not (0 <= x <= WIDTH - width and 0 <= y < HEIGHT):
            for start in range(1, len(sprite), width):
                self.strip(sprite[start : start + width], x, y, mode)
                y += PAGE
            return
        pixels = self.pixels
        columns = memoryview(sprite)
        at = y // PAGE * WIDTH + x
        for start in range(1, min(len(sprite), (HEIGHT - y) // PAGE * width + 1), width):
            pixels[at : at + width] = columns[start : start + width]
            at += WIDTH

    def fill(self, x: int, y: int, width: int, height: int, mode: int = LIGHT) -> None:
        """Light, erase or invert a rectangle."""
        bottom = y + height
        while y < bottom and width > 0:
            top = y & ~7
            rows = (0xFF << y - top) & (0xFF >> max(0, top + PAGE - bottom))
            if rows == 0xFF and mode != INVERT:
                self.strip(bytes(width) if mode == ERASE else b"\xff" * width, x, top)
            else:
                self.strip(bytes((rows,)) * width, x, top, mode)
            y = top + PAGE

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        """Light the outline of a rectangle."""
        self.fill(x, y, width, 1)
        self.fill(x, y + height - 1, width, 1)
        self.fill(x, y, 1, height)
        self.fill(x + width - 1, y, 1, height)

    def strip(self, columns: bytes | bytearray, x: int, y: int, mode: int = COPY) -> None:
        """Draw a run of columns, 8 pixels high."""
        if x < 0 or x + len(columns) > WIDTH:
            columns = columns[max(0, -x) : max(0, WIDTH - x)]
            x = min(max(0, x), WIDTH)
        width = len(columns)
        at = (y >> 3) * WIDTH + x
        shift = y & 7
        if not (mode or shift):
            if 0 <= y < HEIGHT:
                self.pixels[at : at + width] = columns
            return
        if width <= _NARROW:
            self._each_column(columns, at, shift, mode)
            if shift:
                self._each_column(columns, at + WIDTH, shift - PAGE, mode)
            return
        lit = int.from_bytes(columns, "big")
        if not shift:
            self._combine(at, width, lit, 0, mode)
            return
        # Shifting the long integer moves every column at once. The mask parts the bits that
        # stay on this page from those that slid into a neighbouring column, and belong below.
        mask = int.from_bytes(bytes((0xFF << shift & 0xFF,)) * width, "big")
        lit <<= shift
        upper = lit & mask
        self._combine(at, width, upper, mask, mode)
        below = 0 if mode else mask ^ (1 << 8 * width) - 1
        self._combine(at + WIDTH, width, (lit ^ upper) >> PAGE, below, mode)

    def _each_column(self, columns: bytes | bytearray, at: int, shift: int, mode: int) -> None:
        if 0 <= at < WIDTH * PAGES:
            pixels = self.pixels
            shift += PAGE
            covered = 0xFF << shift >> PAGE
            for column in columns:
                lit = column << shift >> PAGE & 0xFF
                if mode == INVERT:
                    pixels[at] ^= lit
                elif mode == LIGHT:
                    pixels[at] |= lit
                else:
                    pixels[at] = pixels[at] & ~lit if mode else pixels[at] & ~covered | lit
                at += 1

    def _combine(self, at: int, width: int, lit: int, covered: int, mode: int) -> None:
        if not 0 <= at < WIDTH * PAGES:
            return
        band = memoryview(self.pixels)[at : at + width]
        picture = int.from_bytes(band, "big")
        if mode == INVERT:
            picture ^= lit
        elif mode == LIGHT:
            picture |= lit
        elif mode == ERASE:
            picture ^= picture & lit
        else:
            picture = picture ^ picture & covered | lit
        band[:] = picture.to_bytes(width, "big")
