"""Enters a deal's code, one wheel at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes
from core.dive import codes, deal
from core.gfx import icons
from core.gfx.canvas import CENTRE, ERASE, LARGE, PAGE, WIDTH
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_WHEEL_Y: Final = 24
_WHEEL_WIDTH: Final = 16
_TWO_DIGITS_WIDTH: Final = 24


class Keypad(Scene):
    """The first wheel is the dive, up to the highest that is open. The rest are the symbols."""

    centres = b"\x19\x38\x48\x58\x68"
    dash = "-"
    dash_x = 42
    hints = "dive.wheel"  # for the first wheel, and for the rest

    def __init__(self, stage: Stage, unlocked: int) -> None:
        super().__init__(stage)
        self._sizes = [unlocked] + [len(codes.ALPHABET)] * codes.LENGTH
        self._wheels = [0] * len(self._sizes)
        self._cursor = 0

    def press(self, button: int) -> None:
        cursor = self._cursor
        if button == buttons.A and cursor == codes.LENGTH:
            self.enter(self._wheels)
            return
        if button == buttons.B and not cursor:
            self.stage.close()
            return
        if button in (buttons.A, buttons.RIGHT):
            self._cursor = min(cursor + 1, codes.LENGTH)
        elif button in (buttons.B, buttons.LEFT):
            self._cursor = max(cursor - 1, 0)
        else:
            turn = 1 if button in (buttons.UP, buttons.NEXT) else -1
            self._wheels[cursor] = (self._wheels[cursor] + turn) % self._sizes[cursor]
        self.stage.repaint(lambda canvas: self._repaint(canvas, cursor))

    def enter(self, wheels: list[int]) -> None:
        """Answer A on the last wheel."""
        code = codes.parse("".join([codes.ALPHABET[wheel] for wheel in wheels[1:]]))
        number = wheels[0] + 1
        self.stage.open(scenes.DiveStart, lambda state: deal.from_code(state, number, code))

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, "ENTER A CODE")
        canvas.text(self.dash, self.dash_x, _WHEEL_Y, CENTRE | LARGE)
        for wheel in range(len(self._wheels)):
            self._draw_symbol(canvas, wheel)
        self._draw_cursor(canvas)

    def _repaint(self, canvas: Canvas, wheel: int) -> None:
        if wheel == self._cursor:
            width = _WHEEL_WIDTH if self._sizes[wheel] < 10 else _TWO_DIGITS_WIDTH
            canvas.fill(self.centres[wheel] - width // 2, _WHEEL_Y, width, 2 * PAGE, ERASE)
            self._draw_symbol(canvas, wheel)
        else:
            canvas.clear(_WHEEL_Y - PAGE, PAGE)
            canvas.clear(_WHEEL_Y + 2 * PAGE, 3 * PAGE)
            self._draw_cursor(canvas)

    def _draw_symbol(self, canvas: Canvas, wheel: int) -> None:
        symbol = codes.ALPHABET[self._wheels[wheel]] if wheel else str(self._wheels[0] + 1)
        canvas.text(symbol, self.centres[wheel], _WHEEL_Y, CENTRE | LARGE)

    def _draw_cursor(self, canvas: Canvas) -> None:
        x = self.centres[self._cursor]
        canvas.text(icons.UP, x, _WHEEL_Y - PAGE, CENTRE)
        canvas.text(icons.DOWN, x, _WHEEL_Y + 2 * PAGE, CENTRE)
        canvas.text(assets.text(self.hints, self._cursor > 0), WIDTH // 2, 6 * PAGE, CENTRE)
        chrome.footer(canvas, "Deal it" if self._cursor == codes.LENGTH else "Next", "Back")
