"""Stand-ins for `board.DISPLAY` and what it draws, as far as the firmware uses them.

As on a board, only what has been marked as changed is drawn, and it goes out on the bus.
"""

import struct
from dataclasses import dataclass, field

from PIL import Image

from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.controllers import SH1106, SH1107, SSD1306, SSD1309, ST7789

_Box = tuple[int, int, int, int]

# What a board's own start-up code has sent to each kind of display, less what changes no picture.
_SET_UP = {
    SSD1306: (b"\x20\x00\xa1\xc8\x8d\x14\xaf",),
    SSD1309: (b"\x20\x00\xa1\xc8\xaf",),
    SH1106: (b"\xa1\xc8\xaf",),
    SH1107: (b"\xd3\x60\xaf",),
    ST7789: (b"\x01", b"\x3a\x05", b"\x21", b"\x11", b"\x29"),
}
_LANDSCAPE = b"\x60"
_I2C_HERTZ = 100_000
_OLED_SPI_HERTZ = 10_000_000
_LCD_SPI_HERTZ = 60_000_000


class Bitmap(bytearray):
    """One bit to a pixel, top bit first, in rows padded to a word. Writing it marks nothing."""

    def __init__(self, width: int, height: int, values: int) -> None:
        assert values == 2, "only one-bit bitmaps are modelled"
        self.size = (width, height)
        self.stride = -(-width // 32) * 4
        self.changed: _Box | None = None
        super().__init__(self.stride * height)

    def dirty(self, x1: int, y1: int, x2: int, y2: int) -> None:
        left, top, right, bottom = self.changed or (x1, y1, x2, y2)
        self.changed = (min(left, x1), min(top, y1), max(right, x2), max(bottom, y2))


class Palette(list[int]):
    def __init__(self, count: int) -> None:
        super().__init__([0] * count)


@dataclass(slots=True)
class TileGrid:
    """One tile. It is flipped first, and then transposed."""

    bitmap: Bitmap
    pixel_shader: Palette = field(kw_only=True)
    y: int = 0
    flip_x: bool = False
    flip_y: bool = False
    transpose_xy: bool = False

    def looks(self) -> object:
        """Return all that, by changing, has the whole of it drawn again."""
        return self.y, self.flip_x, self.flip_y, self.transpose_xy, *self.pixel_shader

    def mask(self) -> Image.Image:
        bitmap = self.bitmap
        return self._turned(
            Image.frombytes("1", bitmap.size, bytes(bitmap), "raw", "1", bitmap.stride)
        )

    def take_changed(self) -> _Box | None:
        if not self.bitmap.changed:
            return None
        area = Image.new("1", self.bitmap.size)
        area.paste(1, self.bitmap.changed)
        self.bitmap.changed = None
        return self._turned(area).getbbox()

    def _turned(self, image: Image.Image) -> Image.Image:
        for wanted, turn in (
            (self.flip_x, Image.Transpose.FLIP_LEFT_RIGHT),
            (self.flip_y, Image.Transpose.FLIP_TOP_BOTTOM),
            (self.transpose_xy, Image.Transpose.TRANSPOSE),
        ):
            image = image.transpose(turn) if wanted else image
        return image


class Group(list[TileGrid]):
    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        if scale < 1:
            raise ValueError("scale must be >= 1")
        self.scale, self.x, self.y = scale, x, y
        self.hidden = False


class FourWire:
    """Sends the command with DC low, and all the rest with it high."""

    def __init__(self, circuit: Circuit, hertz: int) -> None:
        self._circuit = circuit
        self._hertz = hertz

    def send(self, command: int, data: bytes | memoryview) -> None:
        wires = self._circuit.wires
        for is_data, transfer in ((False, bytes([command])), (True, bytes(data))):
            self._circuit.drive(wires["DC"], is_data)
            self._circuit.spi_write(wires["SCK"], wires["MOSI"], transfer, self._hertz)

    def draw(self, commands: bytes, pixels: bytes) -> None:
        """What displayio does inside the runtime, where a program cannot follow."""
        for code in commands[:-1]:
            self.send(code, b"")
        self.send(commands[-1], pixels)


class I2CDisplayBus:
    """Marks all that `send` is given as commands, so no pixel can go that way."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit

    def send(self, command: int, data: bytes | memoryview) -> None:
        self._write(b"".join(bytes([0x80, byte]) for byte in (command, *data)))

    def draw(self, commands: bytes, pixels: bytes) -> None:
        self.send(commands[0], commands[1:])
        self._write(b"\x40" + pixels)

    def _write(self, transfer: bytes) -> None:
        wires = self._circuit.wires
        self._circuit.i2c_write(wires["SDA"], wires["SCL"], 0x3C, transfer, _I2C_HERTZ)


class BusDisplay:
    """The board's own display, which the runtime has set up before the program starts."""

    def __init__(self, circuit: Circuit, power_on: bool) -> None:
        self._display = circuit.display
        self._colour = isinstance(circuit.display, ST7789)
        self.width, self.height = circuit.display.size
        self.bus: FourWire | I2CDisplayBus = I2CDisplayBus(circuit)
        if "SCK" in circuit.wires:
            self.bus = FourWire(circuit, _LCD_SPI_HERTZ if self._colour else _OLED_SPI_HERTZ)
        self.auto_refresh = True
        self.root_group: Group | None = None
        # A pixel is the two bytes that are sent for it. An OLED is lit where the first is high.
        self._frame = Image.new("LA", circuit.display.size)
        self._drawn: object = None
        self._looks: dict[int, object] = {}
        if power_on:
            self._set_up()

    def _set_brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        if self._colour:
            self._display.contrast = int(0xFF * level)
            self._display.revision += 1
        else:
            self.bus.draw(bytes([0x81, int(0xFF * level)]), b"")

    brightness = property(fset=_set_brightness)

    def fill_row(self, y: int, buffer: bytearray) -> None:
        if not self._colour:
            raise ValueError("Display must have a 16 bit colorspace.")
        if len(buffer) < 2 * self.width:
            raise ValueError("Buffer too small")
        buffer[: 2 * self.width] = self._frame.crop((0, y, self.width, y + 1)).tobytes()

    def refresh(self) -> None:
        group = self.root_group
        assert group is not None, "only a group of the firmware's is modelled"
        whole = self._drawn != (id(group), group.hidden)
        self._drawn = (id(group), group.hidden)
        if whole:
            self._frame.paste((0, 0), (0, 0, self.width, self.height))
        for number, grid in enumerate([] if group.hidden else group):
            box = grid.take_changed()
            if whole or self._looks.get(number) != grid.looks():
                self._looks[number] = grid.looks()
                box = (0, 0, *grid.mask().size)
            if box:
                drawn = self._paint(group, grid, box)
                if not whole:
                    self._send(drawn)
        if whole:
            self._send((0, 0, self.width, self.height))

    def _set_up(self) -> None:
        for sequence in _SET_UP[type(self._display)]:
            if self._colour:
                self.bus.send(sequence[0], sequence[1:])
            else:
                self.bus.draw(sequence, b"")
        if self._colour and self.width > self.height:
            self.bus.send(0x36, _LANDSCAPE)

    def _paint(self, group: Group, grid: TileGrid, box: _Box) -> _Box:
        mask = grid.mask().crop(box)
        mask = mask.resize((mask.width * group.scale, mask.height * group.scale))
        x, y = group.x + box[0] * group.scale, group.y + (grid.y + box[1]) * group.scale
        area = (x, y, x + mask.width, y + mask.height)
        background, ink = map(self._encode, grid.pixel_shader)
        self._frame.paste(background, area)
        self._frame.paste(ink, area, mask)
        return area

    def _encode(self, colour: int) -> tuple[int, int]:
        red, green, blue = colour.to_bytes(3)
        if self._colour:
            return divmod(red >> 3 << 11 | green >> 2 << 5 | blue >> 3, 256)
        return (19 * red + 182 * green + 54 * blue) // 255, 0

    def _send(self, area: _Box) -> None:
        left, top, right, bottom = area
        if self._colour:
            self.bus.send(0x2A, struct.pack(">HH", left, right - 1))
            self.bus.send(0x2B, struct.pack(">HH", top, bottom - 1))
            self.bus.send(0x2C, self._frame.crop(area).tobytes())
            return
        lit = self._frame.getchannel("L").convert("1", dither=Image.Dither.NONE)
        if isinstance(self._display, SH1107):
            lit = lit.transpose(Image.Transpose.ROTATE_270)
            left, top, right, bottom = lit.width - bottom, left, lit.width - top, right
        for page in range(top // 8, -(-bottom // 8)):
            strip = lit.crop((left, 8 * page, right, 8 * page + 8))
            column = left + 2 * isinstance(self._display, SH1106)
            place = [0xB0 | page, column & 15, 0x10 | column >> 4]
            if isinstance(self._display, SSD1309):
                place = [0x21, left, right - 1, 0x22, page, page]
            pixels = strip.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
            self.bus.draw(bytes(place), pixels)
