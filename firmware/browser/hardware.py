"""The page's buttons, clock, speaker and canvas, as the main loop asks for them."""

from __future__ import annotations

import io
import sys
from binascii import hexlify

import page

from firmware.codes import NOTHING


class Hardware:
    def __init__(self) -> None:
        self.keys = ["up", "down", "left", "right", "a", "b"]  # in the order of site/buttons.js
        self.ticks = page.ticks
        self.tone = page.tone
        self.restart = page.restart
        self.events: list[int] = []
        self.resting = False

    def rest(self, asleep: bool) -> None:
        self.resting = True

    def sleep(self, may_restart: bool) -> None:
        self.resting = True

    def key_event(self) -> int:
        return self.events.pop(0) if self.events else NOTHING

    def report(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())


class Panel:
    """A canvas element, which takes whole pictures and does not burn in."""

    upside_down = 0
    controllers = ("canvas",)  # with no second one, Settings offers no choice

    def show(self, pixels: bytearray, choice: int, flipped: int, red: object) -> None:
        page.show(hexlify(bytes(pixels)).decode(), flipped)

    def light(self, contrast: int) -> None:
        page.light(contrast)
