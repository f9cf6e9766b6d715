"""The best runs of a depth, with the code and the kit of each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes
from core.descent import best, depths, kit, path
from core.dive import codes
from core.gfx import icons
from core.gfx.canvas import CENTRE, PAGE, WIDTH
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage


class Best(Menu):
    """A plays the run under the cursor again, from its code."""

    a_does = "Play it again"
    note_lines = 1

    def __init__(self, stage: Stage, depth: int = 0) -> None:
        super().__init__(stage, assets.text("descent.best", depth > 0).upper(), [])
        self._state = state = stage.save.descent
        self._depth = depth
        for place in range(best.places(depth)):
            if points := best.score(state, place, depth):
                cleared = best.cleared(state, place, depth)
                end = icons.STAR + " won" if cleared == depths.rows(depth) else f"row {cleared + 1}"
                code = path.spell(best.code(state, place, depth), depth)
                self.rows.append((f"{code}  {end}", str(points)))
            else:
                break

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.rows:
            canvas.text(assets.text("descent.no_scores"), WIDTH // 2, 3 * PAGE, CENTRE)

    def note(self, row: int) -> str:
        bought = kit.upgrades(best.kit(self._state, row, self._depth))
        # A ladder's higher rung stands for the one below it.
        tops = [each for each in bought if each % kit.HEIGHT or each + 1 not in bought]
        names = [assets.text("descent.upgrade.name", each) for each in tops]
        return ", ".join(names) or "No upgrades"

    def choose(self, row: int) -> None:
        symbols = codes.spell(best.code(self._state, row, self._depth), path.CODE_LENGTH)
        self.stage.open(scenes.DescentStart, symbols, self._depth)
