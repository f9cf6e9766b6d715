"""A scrolling list to choose from."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons
from core.gfx import font
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_BODY_LINES: Final = 6
_BAR_WIDTH: Final = WIDTH - 4  # the scroll bar takes the rest
_DOTTED_RULE: Final = b"\x01\x00"


class Menu(Scene):
    """Rows of (label, value). On its own it closes with the chosen row's number, or None for B.

    A subclass overrides `choose`, and `note` if it asks for `note_lines` below the list.
    """

    a_does = "Choose"
    b_does = "Back"
    corner = ""
    note_lines = 0

    def __init__(self, stage: Stage, title: str, rows: list[tuple[str, str]]) -> None:
        super().__init__(stage)
        self.title = title
        self.rows = rows
        self.cursor = 0

    def choose(self, row: int) -> None:
        """Answer A."""
        self.stage.close(row)

    def back(self) -> None:
        """Answer B."""
        self.stage.close()

    def row(self, at: int) -> tuple[str, str]:
        """Return a row's label and value."""
        return self.rows[at]

    def note(self, row: int) -> str:
        """Return the words that explain a row."""
        return ""

    def next_row(self, step: int) -> int:
        """Return where a step of the cursor leads."""
        return (self.cursor + step) % len(self.rows)

    def press(self, button: int) -> None:
        if button == buttons.B:
            self.back()
        elif not self.rows:
            return
        elif button == buttons.A:
            self.choose(self.cursor)
        else:
            self._move(self.next_row(buttons.step(button)))

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, self.title, self.corner)
        shown = _BODY_LINES - self.note_lines
        first = self.cursor - self.cursor % shown
        y = PAGE
        for at in range(first, min(first + shown, len(self.rows))):
            label, value = self.row(at)
            canvas.text(label, 2, y)
            if value:
                canvas.text(value, _BAR_WIDTH - 2, y, FLUSH_RIGHT)
            y += PAGE
        pages = (len(self.rows) + shown - 1) // shown
        if pages > 1:
            thumb = shown * PAGE // pages
            canvas.fill(WIDTH - 2, PAGE, 1, thumb * pages)
            canvas.fill(WIDTH - 3, PAGE + first // shown * thumb, 3, thumb)
        self._draw_cursor(canvas)

    def _move(self, row: int) -> None:
        shown = _BODY_LINES - self.note_lines
        left_at = self.cursor
        self.cursor = row

        def paint(canvas: Canvas) -> None:
            canvas.fill(0, (1 + left_at % shown) * PAGE, _BAR_WIDTH, PAGE, INVERT)
            canvas.clear((1 + shown) * PAGE, (self.note_lines + 1) * PAGE)
            self._draw_cursor(canvas)

        if row // shown == left_at // shown:
            self.stage.repaint(paint)

    def _draw_cursor(self, canvas: Canvas) -> None:
        """Draw all that depends on the row under the cursor."""
        shown = _BODY_LINES - self.note_lines
        chrome.footer(canvas, self.a_does if self.rows else "", self.b_does)
        if self.rows:
            canvas.fill(0, (1 + self.cursor % shown) * PAGE, _BAR_WIDTH, PAGE, INVERT)
            if self.note_lines:
                y = (1 + shown) * PAGE
                canvas.strip(_DOTTED_RULE * (WIDTH // 2), 0, y)
                chrome.lines(canvas, font.wrap(self.note(self.cursor), WIDTH), 0, y + 1)
