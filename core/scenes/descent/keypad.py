"""Enters a Descent's code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.descent import path
from core.dive import codes
from core.scenes.dive.before.keypad import Keypad

if TYPE_CHECKING:
    from core.stage import Stage


class DescentKeypad(Keypad):
    centres = b"\x32\x42\x52\x62\x72"
    dash_x = 23
    hints = "descent.wheel"

    def __init__(self, stage: Stage, depth: int) -> None:
        super().__init__(stage, len(codes.ALPHABET))
        self._depth = depth
        self.dash = path.prefix(depth)

    def enter(self, wheels: list[int]) -> None:
        symbols = "".join([codes.ALPHABET[wheel] for wheel in wheels])
        self.stage.open(scenes.DescentStart, symbols, self._depth)
