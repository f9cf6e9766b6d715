"""Brings up the display. Unloaded once it has run."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Final

import machine

from firmware.codes import I2C_HERTZ
from firmware.i2c_link import find_display
from firmware.micropython.hardware import pin
from firmware.panel import Panel, look_alikes

if TYPE_CHECKING:
    from firmware.ports import Hardware

# For an SSD1306. An SH1106 lacks the last two commands, takes no harm and needs neither.
_SET_UP: Final = (
    b"\xae"  # display off: its memory starts as noise
    b"\xa8\x3f"  # drive 64 lines
    b"\xd3\x00\x40"  # no offset, and start at line 0
    b"\xa1\xc8"  # mirror both ways, as the modules are mounted
    b"\xda\x12"  # the lines alternate between the two sides
    b"\xd5\x80"  # the usual clock
    b"\xd9\xf1"  # pre-charge for the internal supply
    b"\xdb\x40"  # deselect level
    b"\xa4\xa6"  # show the memory, not inverted
    b"\x20\x02"  # page addressing
    b"\x8d\x14"  # charge pump on
)


def connect(hardware: Hardware) -> Panel:
    """Bring up the display, or raise OSError."""
    profile = hardware.profile
    sda, scl = str(profile.SDA), str(profile.SCL)
    block = int(sda[2:]) // 2 % 2  # pairs of pins alternate between the two I2C blocks
    link = find_display(machine.I2C(block, sda=pin(sda), scl=pin(scl), freq=I2C_HERTZ))
    link.command(_SET_UP)
    return Panel(link, look_alikes(profile.DISPLAY))


def blink(name: str) -> None:
    """Flash an LED once."""
    led = pin(name)
    led.init(machine.Pin.OUT, value=1)
    time.sleep_ms(200)
    led.off()
