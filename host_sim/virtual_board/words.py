"""Reads the words on a screen, by having its scene draw once more."""

from itertools import groupby
from typing import NamedTuple

from core import assets
from core.gfx import font
from core.gfx.canvas import COPY, ERASE, HEIGHT, LARGE, LIGHT, PAGE, WIDTH, Canvas
from core.stage import Scene
from host_sim.packing.text import readable

# The words that are drawn into sprites, by the sprite's name and index.
_LETTERING = {
    ("title.logo", 0): "THIRD BEAT",
    ("dive.status", 1): "[1] 2 RED  TRACE",
    ("dive.status", 2): "1 [2] RED  TRACE",
    ("dive.status", 3): "1 2 [RED]  TRACE",
    ("dive.ram", 0): "RAM",
    ("dive.red", 0): "RED",
    ("dive.red", 1): "RED",
    **{
        ("dive.named_chip", 4 * row + column): look.format(script)
        for row, script in enumerate(("SCAN", "HIBERNATE", "BREACH"))
        for column, look in enumerate(("{}", "{} (spent)", "{} (held)", "[{}]"))
    },
}


class _Text(NamedTuple):
    y: int
    left: int
    right: int
    text: str


class _Transcriber(Canvas):
    """Notes each piece of text, until something covers it."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[_Text] = []
        self._lettering = {assets.blob(*sprite): text for sprite, text in _LETTERING.items()}

    def text(self, text: str, x: int, y: int, style: int = 0) -> int:
        right = super().text(text, x, y, style)
        if text.strip():
            width = font.width(text) * (2 if style & LARGE else 1)
            self.texts.append(_Text(y, right - width, right, readable(text)))
        return right

    def blit(self, sprite: bytes | bytearray, x: int, y: int, mode: int = COPY) -> None:
        super().blit(sprite, x, y, mode)
        width = sprite[0]
        if text := self._lettering.get(bytes(sprite)):
            self._cover(x, y, width, len(sprite) // width * PAGE)
            self.texts.append(_Text(y, x, x + width - 1, text))

    def clear(self, y: int = 0, height: int = HEIGHT) -> None:
        super().clear(y, height)
        self._cover(0, y, WIDTH, height)

    def fill(self, x: int, y: int, width: int, height: int, mode: int = LIGHT) -> None:
        super().fill(x, y, width, height, mode)
        if mode in (LIGHT, ERASE) and height >= PAGE and width >= PAGE:
            self._cover(x, y, width, height)

    def _cover(self, x: int, y: int, width: int, height: int) -> None:
        self.texts = [
            each
            for each in self.texts
            if not (x <= (each.left + each.right) // 2 < x + width and y <= each.y + 4 < y + height)
        ]


def words(scene: Scene) -> list[str]:
    """Return the scene's lines of text, from the top."""
    canvas = _Transcriber()
    scene.draw(canvas)
    lines = []
    for _, pieces in groupby(sorted(canvas.texts), lambda each: each.y):
        line, right = "", 0
        for piece in pieces:
            line += piece.text if piece.left == right else f"  {piece.text}"
            right = piece.right
        lines.append(line.strip())
    return lines
