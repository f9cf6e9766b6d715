"""Brings up the display. Unloaded once it has run, and the Adafruit driver with it."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Final

import board
import busio
import digitalio
import displayio
from i2cdisplaybus import I2CDisplayBus

from core.gfx.canvas import HEIGHT, WIDTH
from firmware.codes import DISPLAY_OFF, I2C_HERTZ
from firmware.panel import Panel, look_alikes

if TYPE_CHECKING:
    from firmware.circuitpython.hardware import Hardware
    from firmware.ports import Link

_PAGE_ADDRESSING: Final = b"\x20\x02"  # an SH1106 knows no other mode, and takes no harm


def connect(hardware: Hardware) -> Panel:
    """Bring up the display, or raise OSError."""
    profile = hardware.profile
    link = _built_in() if profile.SDA is None else _on_i2c(hardware)
    link.command(bytes((DISPLAY_OFF,)))  # its memory starts as noise
    if profile.DISPLAY == "sh1107":
        from firmware.circuitpython.sideways import SidewaysPanel

        return SidewaysPanel(link)
    return Panel(link, look_alikes(profile.DISPLAY) if profile.SDA else (profile.DISPLAY.upper(),))


def blink(pin: str) -> None:
    """Flash an LED once."""
    led = digitalio.DigitalInOut(getattr(board, pin))
    led.switch_to_output(True)
    time.sleep(0.2)
    led.value = False
    led.deinit()


def _built_in() -> Link:
    from firmware.circuitpython.spi_link import SPILink

    display = getattr(board, "DISPLAY")  # noqa: B009 (only some boards have it)
    display.auto_refresh = False
    display.root_group = None
    return SPILink(display.bus)


def _on_i2c(hardware: Hardware) -> Link:
    from firmware.i2c_link import find_display

    profile = hardware.profile
    hardware.release_i2c()
    displayio.release_displays()  # an earlier program's display still holds the pins
    scl, sda = getattr(board, str(profile.SCL)), getattr(board, str(profile.SDA))
    try:
        i2c = hardware.i2c = busio.I2C(scl, sda, frequency=I2C_HERTZ)
    except RuntimeError:
        raise OSError("no pull-up on SDA or SCL")
    i2c.try_lock()  # for good: displayio never refreshes, and nothing else shares the bus
    link = find_display(i2c)
    if profile.DISPLAY != "sh1107":
        from adafruit_displayio_ssd1306 import SSD1306  # type: ignore[import-untyped]

        i2c.unlock()
        bus = I2CDisplayBus(i2c, device_address=link.address)
        SSD1306(bus, width=WIDTH, height=HEIGHT, auto_refresh=False).root_group = None
        i2c.try_lock()
        link.command(_PAGE_ADDRESSING)
    return link
