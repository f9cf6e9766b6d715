"""The signs of the map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.gfx.canvas import INVERT, PAGE
from core.scenes.survival.parts import explained_list, grid

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_GROUNDS: Final = grid.BARE + 1
_SHOWN: Final = 4
_SIGN_X: Final = 112


class Legend(explained_list.Codex):
    def __init__(self, stage: Stage) -> None:
        entries = [(explained_list.TILES, row, "") for row in range(_GROUNDS)]
        entries += [(explained_list.SIGNS, row, "") for row in range(grid.SIGNS)]
        super().__init__(stage, "Map signs", entries)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        first = self.cursor - self.cursor % _SHOWN
        for row in range(max(first, _GROUNDS), min(first + _SHOWN, len(self.rows))):
            sign = assets.blob("survival.sign", row - _GROUNDS)
            canvas.blit(sign, _SIGN_X, (1 + row - first) * PAGE + 1, INVERT)
