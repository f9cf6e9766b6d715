"""Pictures and gauges that several screens show in the same way."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.gfx.canvas import ERASE, PAGE
from core.scenes.survival.parts import phrases

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas

PICTURE_SIZE: Final = 32
VEIL_STEPS: Final = 3
VEIL_MS: Final = 70

_VEILS: Final = (b"", b"\x55\xaa", b"\x55\xff", b"\xee\xff\xbb\xff")  # thin to thick


def picture(name: str) -> bytes:
    """Return a picture. A place, enemy or background with no art yet gets its kind's stand-in."""
    try:
        return assets.blob(name, 0, phrases.OURS)
    except KeyError:
        return assets.blob(name.split(".")[0] + ".unknown", 0, phrases.OURS)


def gauge(value: int, most: int, width: int) -> bytes:
    """Return the columns of a bar. One point is never drawn as none."""
    lit = min(width - 2, -(-value * (width - 2) // max(1, most)))
    return b"\x3c" + b"\x7e" * lit + b"\x42" * (width - 2 - lit) + b"\x3c"


def veil(canvas: Canvas, thickness: int, y: int, width: int) -> None:
    """Half hide a picture at the left edge, as it comes out of the dark."""
    if thickness:
        pattern = _VEILS[thickness]
        for top in range(y, y + PICTURE_SIZE, PAGE):
            canvas.strip(pattern * (width // len(pattern)), 0, top, ERASE)
