"""Checks a new build: a border for the panel, and a mark and a note for each button."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import buttons, sounds
from core.gfx import icons
from core.gfx.canvas import CENTRE, HEIGHT, INVERSE, WIDTH
from core.stage import Scene

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_PAD = (
    (buttons.UP, icons.UP, 38, 24),
    (buttons.DOWN, icons.DOWN, 38, 40),
    (buttons.LEFT, icons.LEFT, 26, 32),
    (buttons.RIGHT, icons.RIGHT, 50, 32),
)
_PAIR = ((buttons.PREVIOUS, icons.LEFT, 26, 32), (buttons.NEXT, icons.RIGHT, 50, 32))
_ACTIONS = ((buttons.B, "B", 78, 32), (buttons.A, "A", 100, 32))


class HardwareTest(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.last = -1

    def press(self, button: int) -> None:
        if button == self.last == buttons.B:
            self.stage.close()
        self.last = button
        self.stage.play(sounds.BEAT_ONE)

    def draw(self, canvas: Canvas) -> None:
        canvas.text("All four edges should", WIDTH // 2, 4, CENTRE)
        canvas.text("show. Try each button.", WIDTH // 2, 12, CENTRE)
        for button, label, x, y in (_PAIR if self.stage.three_buttons else _PAD) + _ACTIONS:
            canvas.text(f" {label} ", x, y, CENTRE | (INVERSE if button == self.last else 0))
        canvas.text(icons.BUTTON_B + " twice to leave", WIDTH // 2, 52, CENTRE)
        canvas.frame(0, 0, WIDTH, HEIGHT)
