"""Brings up the display. Unloaded once it has run."""

from __future__ import annotations

from typing import TYPE_CHECKING

import machine

from firmware import oled
from firmware.codes import I2C_HERTZ, SPI_HERTZ
from firmware.micropython.hardware import pin

if TYPE_CHECKING:
    from firmware.panel import Panel
    from firmware.ports import Hardware, Link, Output, Profile


def connect(hardware: Hardware) -> Panel:
    """Bring up the display, or raise OSError."""
    profile = hardware.profile
    link = _on_spi(profile) if profile.SCK else _on_i2c(profile)
    return oled.set_up(link, profile.DISPLAY)


def _on_i2c(profile: Profile) -> Link:
    from firmware.i2c_link import find_display

    sda, scl = str(profile.SDA), str(profile.SCL)
    block = int(sda[2:]) // 2 % 2  # pairs of pins alternate between the two I2C blocks
    _reset(profile)
    return find_display(machine.I2C(block, sda=pin(sda), scl=pin(scl), freq=I2C_HERTZ))


def _on_spi(profile: Profile) -> Link:
    from firmware.spi_link import SPILink

    sck, mosi = str(profile.SCK), str(profile.MOSI)
    block = int(sck[2:]) // 8 % 2  # groups of eight alternate between the two SPI blocks
    # This also takes the block's usual MISO pin, which may be ours. So every output comes after.
    spi = machine.SPI(block, SPI_HERTZ, sck=pin(sck), mosi=pin(mosi))
    link = SPILink(spi, _output(profile.DC), _output(profile.CS))
    _reset(profile)
    return link


def _reset(profile: Profile) -> None:
    if profile.RESET:
        oled.reset(_output(profile.RESET))


def _output(name: str | None) -> Output:
    if not name:
        return bool  # takes a level, and does nothing with it
    line = pin(name)
    line.init(machine.Pin.OUT, value=1)
    return line
