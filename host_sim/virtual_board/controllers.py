"""Models of the displays: bytes from the bus go in, and what the player sees comes out.

They are written from the controllers' side, and share no numbers with the firmware.
"""

import random
from abc import ABC, abstractmethod
from array import array
from collections.abc import Mapping
from typing import ClassVar

from PIL import Image, ImageChops

from host_sim.profiles.profile import ANY_DISPLAY, Profile

GLASS = (128, 64)

_UNKNOWN_SCREEN = (240, 240)
_SHARED_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)


class Controller(ABC):
    """A display module. One that `needs_reset` is deaf until its reset line has been pulsed."""

    size = GLASS
    on: bool
    contrast: int

    def __init__(self, *, needs_reset: bool = False, upside_down: bool = False) -> None:
        self.listening = not needs_reset
        self.revision = 0  # grows whenever the glass may have changed
        self._upside_down = upside_down
        self._in_reset = False
        self._reset()

    def reset_line(self, high: bool) -> None:
        """Take the level that the reset line is driven to."""
        if not high:
            self.listening = False
            self.revision += 1
            self._reset()
        elif self._in_reset:
            self.listening = True
        self._in_reset = not high

    def command(self, byte: int) -> None:
        """Take a byte that is marked as a command."""
        if self.listening:
            self.revision += 1
            self._command(byte)

    def data(self, data: bytes) -> None:
        """Take bytes that are marked as data."""
        if self.listening:
            self.revision += 1
            self._data(data)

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
        """Return what the player sees: in black and white, or in RGB on a colour screen."""
        return _mirrored(self._picture(), self._upside_down, self._upside_down)

    @abstractmethod
    def _reset(self) -> None:
        """Put the registers as they are at power-on. The memory stays."""

    @abstractmethod
    def _command(self, byte: int) -> None: ...

    @abstractmethod
    def _data(self, data: bytes) -> None: ...

    @abstractmethod
    def _picture(self) -> Image.Image: ...


class Oled(Controller):
    """What the OLEDs have in common: a memory of pages, and page addressing."""

    COLUMNS: ClassVar[int] = 128
    PAGES: ClassVar[int] = 8
    ARGUMENTS: ClassVar[Mapping[int, int]]  # how many follow each command that takes any

    def __init__(self, **mounting: bool) -> None:
        super().__init__(**mounting)
        self.memory = bytearray(random.Random(0).randbytes(self.COLUMNS * self.PAGES))

    def _reset(self) -> None:
        self.on = False
        self.contrast = 0x80
        self._page = self._column = self._offset = 0
        self._mirror_segments = self._mirror_lines = self._inverted = False
        self._pending: list[int] = []

    def _command(self, byte: int) -> None:
        self._pending.append(byte)
        code, *arguments = self._pending
        if len(arguments) == self.ARGUMENTS.get(code, 0):
            self._pending.clear()
            self._execute(code, arguments)

    def _data(self, data: bytes) -> None:
        for byte in data:
            if self._column < self.COLUMNS:
                self.memory[self._page * self.COLUMNS + self._stored_at()] = byte
            self._advance()

    def _stored_at(self) -> int:
        """Mirroring the segments moves the bytes that follow, and not those already stored."""
        return self._column if self._mirror_segments else self.COLUMNS - 1 - self._column

    def _picture(self) -> Image.Image:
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
        return _mirrored(picture, False, not self._mirror_lines)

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


class SSD1309(Oled):
    """Also has a mode that runs on from page to page, within a window."""

    ARGUMENTS: ClassVar[Mapping[int, int]] = _SHARED_ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2}
    _PAGE_MODE = 2

    def _reset(self) -> None:
        super()._reset()
        self._mode = self._PAGE_MODE
        self._columns, self._pages = [0, self.COLUMNS - 1], [0, self.PAGES - 1]

    def _advance(self) -> None:
        if self._mode == self._PAGE_MODE or self._column != self._columns[1]:
            self._column = (self._column + 1) % self.COLUMNS
        else:
            self._column = self._columns[0]
            last = self._page == self._pages[1]
            self._page = self._pages[0] if last else (self._page + 1) % self.PAGES

    def _execute(self, code: int, arguments: list[int]) -> None:
        if code == 0x20:
            self._mode = arguments[0] & 3
        elif code == 0x21:
            self._columns, self._column = arguments, arguments[0]
        elif code == 0x22:
            self._pages, self._page = arguments, arguments[0] % self.PAGES
        elif self._mode == self._PAGE_MODE or not (code < 0x20 or code & 0xF8 == 0xB0):
            super()._execute(code, arguments)  # the data sheet gives these to page mode alone


class SSD1306(SSD1309):
    """Makes its own high voltage, and is dark until that charge pump is switched on."""

    ARGUMENTS: ClassVar[Mapping[int, int]] = {**SSD1309.ARGUMENTS, 0x8D: 1}

    def _reset(self) -> None:
        super()._reset()
        self._pump = False

    def _lit(self) -> bool:
        return self.on and self._pump

    def _execute(self, code: int, arguments: list[int]) -> None:
        if code == 0x8D:
            self._pump = bool(arguments[0] & 4)
        else:
            super()._execute(code, arguments)


class SH1106(Oled):
    """Has 132 columns, of which the glass shows the middle 128."""

    COLUMNS = 132
    ARGUMENTS = _SHARED_ARGUMENTS | {0xAD: 1}


class SH1107(Oled):
    """Has 128 by 128 pixels. Our modules wire 64 of its columns to a glass on its side."""

    PAGES = 16
    ARGUMENTS = _SHARED_ARGUMENTS | {0xAD: 1, 0xDC: 1}
    _WIRED_AT = 0x60

    def _stored_at(self) -> int:
        return self._column  # its segments run the other way, down the pages

    def _mount(self, memory: Image.Image) -> Image.Image:
        wired = ImageChops.offset(memory, self._offset - self._WIRED_AT, 0).crop((0, 0, 64, 128))
        upright = _mirrored(wired, self._mirror_lines, self._mirror_segments)
        return upright.transpose(Image.Transpose.ROTATE_90)


class ST7789(Controller):
    """A colour LCD of 240 by 320. A square glass shows its top, and a wide one lies on its side.

    `contrast` is the backlight, which is no business of the controller's: it starts at full.
    """

    _COLUMNS, _ROWS = 240, 320
    _EXCHANGED, _COLUMNS_MIRRORED, _ROWS_MIRRORED, _BGR = 0x20, 0x40, 0x80, 0x08
    _RGB565 = 5

    def __init__(self, size: tuple[int, int], **mounting: bool) -> None:
        noise = random.Random(0).randbytes(2 * self._COLUMNS * self._ROWS)
        self._memory = Image.frombytes("LA", (self._COLUMNS, self._ROWS), noise)  # two bytes each
        self._written = bytearray()  # since the write began
        super().__init__(**mounting)
        self.size = size
        self.contrast = 0xFF

    def _reset(self) -> None:
        self.on = self._awake = self._inverted = False
        self._code = self._order = self._format = 0
        self._arguments = b""
        self._columns, self._rows = range(self._COLUMNS), range(self._ROWS)

    def _command(self, byte: int) -> None:
        self._code, self._arguments = byte, b""
        if byte != 0x3C:  # which goes on from the last pixel written
            self._store()
            self._written.clear()
        if byte == 0x01:
            self._reset()
        elif byte in (0x10, 0x11):
            self._awake = byte == 0x11
        elif byte in (0x20, 0x21):
            self._inverted = byte == 0x21
        elif byte in (0x28, 0x29):
            self.on = byte == 0x29

    def _data(self, data: bytes) -> None:
        if self._code in (0x2C, 0x3C):
            self._written += data
            return
        self._arguments += data
        match self._code, list(self._arguments):
            case 0x2A, [a, b, c, d]:
                self._columns = range(a << 8 | b, min((c << 8 | d) + 1, self._ROWS))
            case 0x2B, [a, b, c, d]:
                self._rows = range(a << 8 | b, min((c << 8 | d) + 1, self._ROWS))
            case 0x36, [order]:
                self._order = order
            case 0x3A, [pixel_format]:
                self._format = pixel_format & 7

    def _store(self) -> None:
        """The order decides where pixels go as they arrive, and moves none that is stored."""
        width = len(self._columns)
        if not (self._written and width and self._rows):
            return
        whole, rest = divmod(len(self._written) // 2, width)
        rows = min(whole, len(self._rows))
        for size, row in (((width, rows), 0), ((rest, 1), whole)):
            if all(size) and row < len(self._rows):
                block = Image.frombytes("LA", size, bytes(self._written[2 * width * row :]))
                self._paste(block, self._columns[0], self._rows[row])

    def _paste(self, block: Image.Image, x: int, y: int) -> None:
        if self._order & self._EXCHANGED:
            block, x, y = block.transpose(Image.Transpose.TRANSPOSE), y, x
        across, down = self._order & self._COLUMNS_MIRRORED, self._order & self._ROWS_MIRRORED
        x = self._COLUMNS - x - block.width if across else x
        y = self._ROWS - y - block.height if down else y
        self._memory.paste(_mirrored(block, bool(across), bool(down)), (x, y))

    def _picture(self) -> Image.Image:
        if not (self.on and self._awake and self.contrast and self._format == self._RGB565):
            return Image.new("RGB", self.size)
        self._store()
        pixels = array("H", self._memory.tobytes())
        pixels.byteswap()
        colours = "RGB;16" if self._order & self._BGR else "BGR;16"
        picture = Image.frombytes("RGB", self._memory.size, pixels.tobytes(), "raw", colours)
        if self.size[0] > self._COLUMNS:
            picture = picture.transpose(Image.Transpose.ROTATE_90)
        picture = picture.crop((0, 0, *self.size))
        return picture if self._inverted else ImageChops.invert(picture)  # as IPS glass is


CONTROLLERS: Mapping[str, type[Oled]] = {
    "ssd1306": SSD1306,
    "ssd1309": SSD1309,
    "sh1106": SH1106,
    "sh1107": SH1107,
}


def for_profile(profile: Profile) -> Controller:
    """Return the display that a profile describes, mounted as it says."""
    mounting = {"needs_reset": bool(profile.parts["RESET"]), "upside_down": profile.upside_down}
    screen = profile.screen
    name = screen.controller if screen else profile.display
    if name in ("st7789", ANY_DISPLAY):
        return ST7789(screen.size if screen else _UNKNOWN_SCREEN, **mounting)
    return CONTROLLERS[name](**mounting)


def _mirrored(picture: Image.Image, across: bool, down: bool) -> Image.Image:
    if across:
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if down else picture
