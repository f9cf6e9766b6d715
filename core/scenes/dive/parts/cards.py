"""Places and draws single cards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.gfx.canvas import ERASE, WIDTH

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas

CELL: Final = 21  # the width of a sideways card
GLYPH_MARGIN: Final = 4

# A card's pose is the sum of these.
UPRIGHT: Final = 0
SIDEWAYS: Final = 1
ALERTED: Final = 2

_WIDEST_PITCH: Final = 28
_ALERT_PUSH: Final = 3


def left(slots: int, slot: int) -> int:
    """Return the x of a cell in a centred row of `slots`."""
    pitch = min(WIDTH // slots, _WIDEST_PITCH)
    return (WIDTH - CELL - pitch * (slots - 1)) // 2 + pitch * slot


def draw_face(canvas: Canvas, kind: int, x: int, y: int, pose: int = UPRIGHT) -> None:
    """Draw a face-up card: dark on light, so that it stands out of any row."""
    canvas.blit(assets.blob("dive.front", pose), x, y)
    y += _ALERT_PUSH if pose & ALERTED else 0
    canvas.blit(assets.blob("dive.glyph", kind), x + GLYPH_MARGIN, y, ERASE)
