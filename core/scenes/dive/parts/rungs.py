"""Draws a script's upgrade ladder where the hand usually is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.dive import ladders
from core.gfx import icons
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.dive.parts.view import CHIP_LOOKS, HAND_Y, UNDER_CURSOR

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas

_TEXT_X: Final = 19


def draw_ladder(canvas: Canvas, state: bytearray, script: int) -> None:
    """Rungs climb upwards. The next one is lit, with its price."""
    canvas.blit(assets.blob("dive.chip", script * CHIP_LOOKS + UNDER_CURSOR), 0, HAND_Y)
    bought = ladders.rungs(state, script)
    for rung in range(ladders.HEIGHT):
        y = HAND_Y + (ladders.HEIGHT - 1 - rung) * PAGE
        canvas.text(assets.text("dive.rung", script * ladders.HEIGHT + rung), _TEXT_X, y)
        if rung == bought:
            canvas.text(f"{ladders.price(state, script)} RAM", WIDTH - 1, y, FLUSH_RIGHT)
            canvas.fill(_TEXT_X - 2, y, WIDTH, PAGE, INVERT)
        else:
            canvas.text(icons.TICK if rung < bought else icons.LOCK, WIDTH - 1, y, FLUSH_RIGHT)
