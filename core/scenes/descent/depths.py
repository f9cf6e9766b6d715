"""The list of depths."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes, sounds
from core.descent import best, layout
from core.gfx import icons
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage


class Depths(Menu):
    """Opens on the deepest that is open, and leads to the front page of the one chosen."""

    note_lines = 1

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, "DEPTHS", [])
        state = stage.save.descent
        self.cursor = self._deepest = best.deepest(state)
        for depth in range(layout.DEPTHS):
            value = icons.LOCK if depth > self._deepest else str(best.score(state, 0, depth) or "")
            self.rows.append((f"{depth}: " + assets.text("descent.depth.name", depth), value))

    def note(self, row: int) -> str:
        if row > self._deepest:
            return assets.text("descent.locked").format(row - 1)
        return assets.text("descent.depth.teaser", row)

    def choose(self, row: int) -> None:
        if row > self._deepest:
            self.stage.play(sounds.REFUSE)
        else:
            self.stage.save.descent[layout.SHOWN] = row
            self.stage.restart(scenes.DescentMenu)
