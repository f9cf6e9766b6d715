"""The way to a built-in SH1106 on SPI, such as the MacroPad's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firmware.codes import SET_COLUMN_HIGH, SET_COLUMN_LOW, SET_PAGE

if TYPE_CHECKING:
    from fourwire import FourWire


class FourWireLink:
    """Sends every command byte alone, since `FourWire.send` marks its data as pixels."""

    def __init__(self, bus: FourWire) -> None:
        self._send = bus.send

    def command(self, codes: bytes) -> None:
        for code in codes:
            self._send(code, b"")

    def write(self, page: int, column: int, pixels: memoryview) -> None:
        self._send(SET_PAGE | page, b"")
        self._send(SET_COLUMN_LOW | column & 15, b"")
        self._send(SET_COLUMN_HIGH | column >> 4, pixels)
