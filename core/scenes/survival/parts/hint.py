"""A few words in a box, over the screen that they are about."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons
from core.gfx import font, icons
from core.gfx.canvas import HEIGHT, PAGE, WIDTH, Canvas
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from core.stage import Stage

ROOM: Final = WIDTH - 16


class Hint(Scene):
    """A form feed starts another box. B skips the rest."""

    def __init__(self, stage: Stage, text: str) -> None:
        super().__init__(stage)
        self.boxes = [font.wrap(part, ROOM) for part in text.split("\f")]
        self._below = stage.scenes[-1]

    def press(self, button: int) -> None:
        if button == buttons.B or len(self.boxes) == 1:
            self.stage.close()
        elif len(self.boxes.pop(0)) <= len(self.boxes[0]):
            self.stage.repaint(self._draw_box)  # which covers the last

    def draw(self, canvas: Canvas) -> None:
        # Through a canvas of its own: its words are only a picture now, and may be covered.
        self._below.draw(Canvas(canvas.pixels))
        self._draw_box(canvas)

    def _draw_box(self, canvas: Canvas) -> None:
        lines = self.boxes[0]
        top = HEIGHT - (len(lines) + 1) * PAGE
        canvas.clear(top, HEIGHT - top)
        chrome.lines(canvas, lines, 3, top + 5)
        canvas.text(icons.BUTTON_A, WIDTH - 11, HEIGHT - PAGE - 3)
        canvas.frame(0, top + 2, WIDTH, HEIGHT - top - 2)
