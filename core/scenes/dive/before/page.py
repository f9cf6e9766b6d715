"""One dive's page: its par and records, and the ways to start it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes
from core.dive import deal, progress
from core.dive.lessons import TUTORIAL
from core.gfx import font, icons
from core.gfx.canvas import CENTRE, PAGE, WIDTH
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_NEW: Final = 0
_LESSON: Final = 1
_FIXED: Final = 2


class Page(Menu):
    note_lines = 1

    def __init__(self, stage: Stage, number: int) -> None:
        kept = stage.save.progress
        has_learnt = progress.has_seen(kept, number)
        rows = [("New deal", ""), ("Lesson", icons.TICK * has_learnt), ("Fixed row", "")]
        super().__init__(stage, f"DIVE {number}", rows)
        self._number = number
        self.corner = assets.text("dive.title", number)
        # The tutorial has its own row in the list of dives, so whoever is here has passed it by.
        if number != TUTORIAL and not (has_learnt or progress.wins(kept, number)):
            self.cursor = _LESSON
        best = progress.best_cycles(kept, number) or "-"
        wins = progress.wins(kept, number)
        played = wins + progress.losses(kept, number)
        self._records = assets.text("dive.records").format(deal.par(number), best, wins)
        if font.width(f"{self._records}/{played}") <= WIDTH:
            self._records += f"/{played}"
        self._mark = assets.text("dive.mark") if progress.has_clean_mark(kept, number) else ""

    def note(self, row: int) -> str:
        return assets.text("dive.page", row)

    def choose(self, row: int) -> None:
        stage = self.stage
        number = self._number
        if row == _LESSON:
            stage.restart(scenes.School, number)
        elif row == _FIXED:
            stage.open(scenes.DiveStart, lambda state: deal.fixed(state, number))
        elif row == _NEW:
            stage.open(
                scenes.DiveStart,
                lambda state: deal.fresh(state, number, stage.entropy()),
            )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._mark, WIDTH // 2, 4 * PAGE, CENTRE)
        canvas.text(self._records, WIDTH // 2, 5 * PAGE, CENTRE)
