"""Draws a list of moves.

Under the title stand up to four rows, with a picture to their left. Then come two lines of prose,
and last a line about the row under the cursor: what it does, or why it cannot be done.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.row import Row

_SHOWN: Final = 4
_HEIGHT: Final = _SHOWN * PAGE
_PROSE_Y: Final = PAGE + _HEIGHT
_RIGHT: Final = WIDTH - 3  # the scroll bar takes the rest


def shown(rows: list[Row], cursor: int) -> range:
    """The list moves a screenful at a time, and its last screenful is a full one."""
    end = min(cursor - cursor % _SHOWN + _SHOWN, len(rows))
    return range(max(0, end - _SHOWN), end)


def draw_rows(canvas: Canvas, rows: list[Row], cursor: int, picture: bytes) -> None:
    """Draw the screenful that the cursor is in, and the scroll bar."""
    first, x, y = shown(rows, cursor)[0], _left(picture) + 2, PAGE
    for row in rows[first : first + _SHOWN]:
        canvas.text(row.label, x, y)
        if value := row.mark + row.value:
            canvas.text(value, _RIGHT - 1, y, FLUSH_RIGHT)
        y += PAGE
    count = len(rows) * PAGE
    if count > _HEIGHT:
        top = PAGE + first * PAGE * _HEIGHT // count
        canvas.fill(WIDTH - 2, top, 2, _HEIGHT * _HEIGHT // count)


def draw_cursor(
    canvas: Canvas, rows: list[Row], cursor: int, picture: bytes, prose: list[str]
) -> None:
    """Draw all that depends on the row under the cursor."""
    _invert(canvas, rows, cursor, picture)
    chrome.lines(canvas, prose, 0, _PROSE_Y)
    canvas.text(rows[cursor].note, 1, chrome.FOOTER_Y)
    canvas.fill(0, chrome.FOOTER_Y, WIDTH, PAGE, INVERT)


def erase_cursor(canvas: Canvas, rows: list[Row], cursor: int, picture: bytes) -> None:
    """Take that off again."""
    _invert(canvas, rows, cursor, picture)
    canvas.clear(_PROSE_Y, 3 * PAGE)


def _left(picture: bytes) -> int:
    return picture[0] + 2 if picture else 0


def _invert(canvas: Canvas, rows: list[Row], cursor: int, picture: bytes) -> None:
    x, y = _left(picture), PAGE + (cursor - shown(rows, cursor)[0]) * PAGE
    canvas.fill(x, y, _RIGHT - x, PAGE, INVERT)
