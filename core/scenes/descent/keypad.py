"""Enters a Descent's code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.dive import codes
from core.scenes.dive.before.keypad import Keypad

if TYPE_CHECKING:
    from core.stage import Stage


class DescentKeypad(Keypad):
    centres = b"\x2c\x3c\x4c\x5c\x6c"
    dash = "D-"
    dash_x = 23
    hints = "descent.wheel"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, len(codes.ALPHABET))

    def enter(self, wheels: list[int]) -> None:
        symbols = "".join([codes.ALPHABET[wheel] for wheel in wheels])
        self.stage.open(scenes.DescentStart, symbols)
