"""The way to a display controller on SPI, under either runtime."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import start_up
from firmware.codes import SET_COLUMN_HIGH, SET_COLUMN_LOW, SET_PAGE

if TYPE_CHECKING:
    from firmware.ports import SPI, Output


class SPILink:
    """`is_data` drives DC, and `is_idle` CS. Nothing answers on SPI, so no write ever fails."""

    @start_up.only
    def __init__(self, spi: SPI, is_data: Output, is_idle: Output) -> None:
        self._write = spi.write
        self._is_data = is_data
        self._is_idle = is_idle
        self._place = bytearray(3)

    def command(self, codes: bytes) -> None:
        self._send(False, codes)

    def write(self, page: int, column: int, pixels: memoryview) -> None:
        place = self._place
        place[0] = SET_PAGE | page
        place[1] = SET_COLUMN_LOW | column & 15
        place[2] = SET_COLUMN_HIGH | column >> 4
        self._send(False, place)
        self._send(True, pixels)

    def _send(self, is_data: bool, content: bytes | bytearray | memoryview) -> None:
        self._is_data(is_data)
        self._is_idle(False)
        self._write(content)
        self._is_idle(True)
