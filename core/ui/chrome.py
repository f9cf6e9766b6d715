"""The top and bottom lines that most screens share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import icons
from core.gfx.canvas import FLUSH_RIGHT, HEIGHT, PAGE, WIDTH

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas

FOOTER_Y: Final = HEIGHT - PAGE
_RULE: Final = b"\x28"


def header(canvas: Canvas, title: str, corner: str = "") -> None:
    """Draw a title in a double rule, with an optional word at the right."""
    canvas.strip(_RULE * WIDTH, 0, 0)
    canvas.text(f" {title} ", 3, 0)
    if corner:
        canvas.text(" " + corner, WIDTH, 0, FLUSH_RIGHT)


def footer(canvas: Canvas, a_does: str, b_does: str = "") -> None:
    """Say what the two buttons do. An empty word leaves its button out."""
    if a_does:
        canvas.text(icons.BUTTON_A + " " + a_does, 0, FOOTER_Y)
    if b_does:
        canvas.text(icons.BUTTON_B + " " + b_does, WIDTH, FOOTER_Y, FLUSH_RIGHT)


def lines(canvas: Canvas, texts: list[str], x: int, y: int, style: int = 0) -> None:
    """Draw lines of text, one below another."""
    for text in texts:
        canvas.text(text, x, y, style)
        y += PAGE
