"""Draws a row of faces below a header, for the roster and the ending."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.gfx.canvas import LIGHT, PAGE
from core.scenes.dive.parts import cards

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas

TEXT_Y: Final = 32  # the first line below the row


def draw_card(canvas: Canvas, kind: int, x: int, is_lit: bool, is_alive: bool = True) -> None:
    """Unless it is lit, a face is light on dark: in a card's outline, or in the gap it left."""
    if is_lit:
        cards.draw_face(canvas, kind, x, PAGE)
    else:
        canvas.blit(assets.blob("dive.outline" if is_alive else "dive.gap"), x, PAGE)
        canvas.blit(assets.blob("dive.glyph", kind), x + cards.GLYPH_MARGIN, PAGE, LIGHT)
