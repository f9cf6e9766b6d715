"""Models of the OLED controllers: bytes from the bus go in, and what the glass shows comes out.

They are written from the controllers' side, and share no numbers with the firmware.
"""

import random
from collections.abc import Mapping
from typing import ClassVar

from PIL import Image, ImageChops

GLASS = (128, 64)

_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)


class Controller:
    """What the three have in common: a memory of pages, and page addressing."""

    COLUMNS: ClassVar[int]
    PAGES: ClassVar[int] = 8
    ARGUMENTS: ClassVar[Mapping[int, int]]  # how many follow each command that takes any

    def __init__(self) -> None:
        self.memory = bytearray(random.Random(0).randbytes(self.COLUMNS * self.PAGES))
        self.on = False
        self.contrast = 0x80
        self.revision = 0  # grows whenever the glass may have changed
        self._page = self._column = self._offset = 0
        self._mirror_segments = self._mirror_lines = self._inverted = False
        self._pending: list[int] = []

    def command(self, byte: int) -> None:
        """Take one command, or one argument of the last."""
        self._pending.append(byte)
        code, *arguments = self._pending
        if len(arguments) == self.ARGUMENTS.get(code, 0):
            self._pending.clear()
            self.revision += 1
            self._execute(code, arguments)

    def data(self, pixels: bytes) -> None:
        """Take bytes for the memory."""
        self.revision += 1
        for byte in pixels:
            if self._column < self.COLUMNS:
                self.memory[self._page * self.COLUMNS + self._column] = byte
            self._advance()

    def i2c(self, transfer: bytes) -> None:
        """Take one I2C transfer, in which control bytes say what the other bytes are."""
        while transfer:
            control = transfer[0]
            end = 2 if control & 0x80 else len(transfer)
            payload, transfer = transfer[1:end], transfer[end:]
            if control & 0x40:
                self.data(payload)
            else:
                for byte in payload:
                    self.command(byte)

    def glass(self) -> Image.Image:
        """Return what a person sees, in black and white."""
        if not self._lit():
            return Image.new("1", GLASS)
        memory = Image.new("1", (self.PAGES * 8, self.COLUMNS))
        for page in range(self.PAGES):
            columns = bytes(self.memory[page * self.COLUMNS : (page + 1) * self.COLUMNS])
            memory.paste(
                Image.frombytes("1", (8, self.COLUMNS), columns, "raw", "1;R"), (page * 8, 0)
            )
        picture = self._mount(memory.transpose(Image.Transpose.TRANSPOSE))
        return ImageChops.invert(picture) if self._inverted else picture

    def _lit(self) -> bool:
        return self.on

    def _mount(self, memory: Image.Image) -> Image.Image:
        """Place the memory on the glass. The usual modules are upright with both mirrors on."""
        margin = (self.COLUMNS - GLASS[0]) // 2
        picture = ImageChops.offset(memory, 0, -self._offset).crop((margin, 0, margin + 128, 64))
        return _mirrored(picture, not self._mirror_segments, not self._mirror_lines)

    def _advance(self) -> None:
        self._column += 1

    def _execute(self, code: int, arguments: list[int]) -> None:
        if code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif code == 0x81:
            self.contrast = arguments[0]
        elif code in (0xA0, 0xA1):
            self._mirror_segments = code == 0xA1
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif 0xB0 <= code < 0xB0 + self.PAGES:
            self._page = code - 0xB0
        elif code & 0xF0 == 0xC0:
            self._mirror_lines = bool(code & 8)
        elif code == 0xD3:
            self._offset = arguments[0]


class SSD1306(Controller):
    """Needs its charge pump switched on, and has a mode that runs on from page to page."""

    COLUMNS = 128
    ARGUMENTS = _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}
    _PAGE_MODE = 2

    def __init__(self) -> None:
        super().__init__()
        self._mode = self._PAGE_MODE
        self._pump = False

    def _lit(self) -> bool:
        return self.on and self._pump

    def _advance(self) -> None:
        self._column = (self._column + 1) % self.COLUMNS
        if self._mode != self._PAGE_MODE and not self._column:
            self._page = (self._page + 1) % self.PAGES

    def _execute(self, code: int, arguments: list[int]) -> None:
        if code == 0x20:
            self._mode = arguments[0] & 3
        elif code == 0x8D:
            self._pump = bool(arguments[0] & 4)
        elif self._mode == self._PAGE_MODE or not (code < 0x20 or code & 0xF8 == 0xB0):
            super()._execute(code, arguments)  # the data sheet gives these to page mode alone


class SH1106(Controller):
    """Has 132 columns, of which the glass shows the middle 128."""

    COLUMNS = 132
    ARGUMENTS = _SHARED_ARGUMENTS | {0xAD: 1}


class SH1107(Controller):
    """Has 128 by 128 pixels. The FeatherWing wires 64 of its columns to a glass on its side."""

    COLUMNS = 128
    PAGES = 16
    ARGUMENTS = _SHARED_ARGUMENTS | {0xAD: 1, 0xDC: 1}
    _WIRED_AT = 0x60

    def _mount(self, memory: Image.Image) -> Image.Image:
        wired = ImageChops.offset(memory, self._offset - self._WIRED_AT, 0).crop((0, 0, 64, 128))
        upright = _mirrored(wired, self._mirror_lines, self._mirror_segments)
        return upright.transpose(Image.Transpose.ROTATE_90)


CONTROLLERS: Mapping[str, type[Controller]] = {
    "ssd1306": SSD1306,
    "sh1106": SH1106,
    "sh1107": SH1107,
}


def _mirrored(picture: Image.Image, across: bool, down: bool) -> Image.Image:
    if across:
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if down else picture
