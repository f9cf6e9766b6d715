"""The way to a display controller on I2C, under either runtime."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import start_up
from core.gfx.canvas import WIDTH
from firmware.codes import (
    DISPLAY_OFF,
    FIRST_ADDRESS,
    SECOND_ADDRESS,
    SET_COLUMN_HIGH,
    SET_COLUMN_LOW,
    SET_PAGE,
)

if TYPE_CHECKING:
    from firmware.ports import I2C

# A control byte says what follows: 0x00 commands, 0x80 just one command, 0x40 pixels.
_COMMANDS: Final = b"\x00"
_HEADER: Final = b"\x80\x00\x80\x00\x80\x00\x40"
_HEADER_SIZE: Final = 7


@start_up.only
def find_display(i2c: I2C) -> I2CLink:
    """Try both addresses that a module may be strapped to, or raise OSError."""
    for address in (FIRST_ADDRESS, SECOND_ADDRESS):
        try:
            # A real command, since an empty write fails on an ESP32 whatever is there.
            i2c.writeto(address, _COMMANDS + bytes((DISPLAY_OFF,)))
            return I2CLink(i2c, address)
        except OSError:
            pass
    raise OSError("no answer")


class I2CLink:
    """Sends a run of pixels and its place in a single transfer."""

    @start_up.only
    def __init__(self, i2c: I2C, address: int) -> None:
        self._i2c = i2c
        self.address = address
        self._buffer = memoryview(bytearray(_HEADER + bytes(WIDTH)))

    def command(self, codes: bytes) -> None:
        self._i2c.writeto(self.address, _COMMANDS + codes)

    def write(self, page: int, column: int, pixels: memoryview) -> None:
        buffer = self._buffer
        buffer[1] = SET_PAGE | page
        buffer[3] = SET_COLUMN_LOW | column & 15
        buffer[5] = SET_COLUMN_HIGH | column >> 4
        end = _HEADER_SIZE + len(pixels)
        buffer[_HEADER_SIZE:end] = pixels
        self._i2c.writeto(self.address, buffer[:end])
