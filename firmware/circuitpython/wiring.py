"""Brings up the display. Unloaded once it has run, and the Adafruit driver with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

import board
import displayio
from digitalio import DigitalInOut

from core.gfx.canvas import HEIGHT, WIDTH
from firmware import oled
from firmware.codes import I2C_HERTZ, SPI_HERTZ
from firmware.panel import Panel

if TYPE_CHECKING:
    from firmware.circuitpython.hardware import Hardware
    from firmware.ports import Output

_MOST_GLYPHS: Final = 255
# The boards whose ST7789 we know, and the order in which each has it fill its memory.
_LCD_ORDERS = {"pimoroni_picosystem": 0x04, "pajenicko_picopad": 0x60}


def connect(hardware: Hardware) -> Panel:
    """Bring up the display, or raise OSError."""
    profile = hardware.profile
    if not (profile.SDA or profile.SCK):
        return _built_in(profile.DISPLAY)
    hardware.release_display()
    displayio.release_displays()  # an earlier program's display still holds the pins
    if profile.RESET:
        oled.reset(_output(hardware, profile.RESET))
    return _on_spi(hardware) if profile.SCK else _on_i2c(hardware)


def _built_in(name: str) -> Panel:
    display = getattr(board, "DISPLAY")  # noqa: B009 (only some boards have it)
    display.auto_refresh = False
    # Only an SH1106 is sure to be in page addressing, and only on SPI can `send` carry pixels.
    if name == "sh1106" and type(display.bus).__name__ == "FourWire":
        from firmware.circuitpython.four_wire import FourWireLink

        display.root_group = None
        link = FourWireLink(display.bus)
        link.command(oled.DARK)
        return Panel(link, ("SH1106",))
    if board.board_id in _LCD_ORDERS:
        from firmware.circuitpython.lcd_panel import LcdPanel

        return LcdPanel(display, _LCD_ORDERS[board.board_id])
    from firmware.circuitpython.displayio_panel import DisplayioPanel

    return DisplayioPanel(display)


def _on_spi(hardware: Hardware) -> Panel:
    from busio import SPI

    from firmware.spi_link import SPILink

    profile = hardware.profile
    spi = SPI(getattr(board, str(profile.SCK)), getattr(board, str(profile.MOSI)))
    hardware.display_parts.append(spi)
    spi.try_lock()  # for good: nothing else shares the bus
    spi.configure(baudrate=SPI_HERTZ)
    link = SPILink(spi, _output(hardware, profile.DC), _output(hardware, profile.CS))
    return oled.set_up(link, profile.DISPLAY)


def _on_i2c(hardware: Hardware) -> Panel:
    from busio import I2C

    from firmware.i2c_link import find_display

    profile = hardware.profile
    scl, sda = getattr(board, str(profile.SCL)), getattr(board, str(profile.SDA))
    try:
        i2c = I2C(scl, sda, frequency=I2C_HERTZ)
    except RuntimeError:
        raise OSError("no pull-up on SDA or SCL")
    hardware.display_parts.append(i2c)
    i2c.try_lock()  # for good: displayio never refreshes, and nothing else shares the bus
    link = find_display(i2c)
    if profile.DISPLAY not in ("ssd1306", "sh1106") or has_a_large_font():
        return oled.set_up(link, profile.DISPLAY)

    from adafruit_displayio_ssd1306 import SSD1306  # type: ignore[import-untyped]
    from i2cdisplaybus import I2CDisplayBus

    i2c.unlock()
    try:
        bus = I2CDisplayBus(i2c, device_address=link.address)
    except ValueError:
        raise OSError("it answered only once")  # as a wire that is being pushed in may
    SSD1306(bus, width=WIDTH, height=HEIGHT, auto_refresh=False).root_group = None
    i2c.try_lock()
    link.command(oled.DARK + oled.PAGE_ADDRESSING)
    return Panel(link, oled.look_alikes(profile.DISPLAY))


def has_a_large_font() -> bool:
    """With one, as in Japanese, CircuitPython 10.2 overruns its heap for a driver's console."""
    try:
        font = __import__("terminalio").FONT
    except ImportError:
        return False
    return bool(font.bitmap.width // font.get_bounding_box()[0] > _MOST_GLYPHS)


def _output(hardware: Hardware, name: str | None) -> Output:
    if not name:
        return bool  # takes a level, and does nothing with it
    line = DigitalInOut(getattr(board, name))
    hardware.display_parts.append(line)
    line.switch_to_output(True)
    return line.switch_to_output  # a function of ours would keep this module loaded
