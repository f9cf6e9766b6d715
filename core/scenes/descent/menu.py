"""The front page of one depth of the Descent."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes, settings
from core.descent import best, depths, layout, run
from core.dive import table
from core.gfx import icons
from core.stage import way
from core.ui.menu import Menu
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage

_CONTINUE: Final = 0
_NEW: Final = 1
_CODE: Final = 2
_BEST_FIVE: Final = 3
_BEST_THREE: Final = 4
_GUIDE: Final = 5
_LESSON: Final = 6
_DEPTHS: Final = 7


class DescentMenu(Menu):
    note_lines = 1

    def __init__(self, stage: Stage) -> None:
        state = stage.save.descent
        settings.put(stage.save.settings, settings.LAST_GAME, settings.DESCENT)
        # A restart may have come between a row's last move and its points.
        run.settle(state)
        if run.awaits_review(state):
            stage.switch(scenes.Audit, state, way(scenes.DescentMenu))
        self._depth = depth = min(state[layout.SHOWN], layout.DEPTHS - 1)
        super().__init__(stage, f"DEPTH {depth}" if depth else "THE DESCENT", [])
        self._entries: list[int] = []
        if table.dive(state):
            elsewhere = f"depth {run.depth(state)}" * (run.depth(state) != depth)
            self._add(_CONTINUE, elsewhere or f"{run.cleared(state)} cleared")
        self._add(_NEW)
        self._add(_CODE)
        self._add(_BEST_THREE if depth else _BEST_FIVE, str(best.score(state, 0, depth) or ""))
        self._add(_GUIDE)
        if depths.get(depth, depths.LESSON):
            self._add(_LESSON)
        deepest = best.deepest(state)
        if depth or deepest:
            self._add(_DEPTHS, f"{deepest} is open" if deepest > depth else "")
            name = assets.text("descent.depth.name", depth)
            self.corner = icons.DOWN + " Deeper" if deepest > depth else name

    def _add(self, entry: int, value: str = "") -> None:
        self._entries.append(entry)
        self.rows.append((assets.text("descent.menu", entry), value))

    def note(self, row: int) -> str:
        entry = self._entries[row]
        return assets.text("descent.menu_note", entry).format(depths.rows(self._depth))

    def choose(self, row: int) -> None:
        stage, depth = self.stage, self._depth
        entry = self._entries[row]
        if entry == _CONTINUE:
            stage.restart(scenes.DescentResume)
        elif entry == _NEW:
            stage.open(scenes.DescentStart, None, depth)
        elif entry == _CODE:
            stage.open(scenes.DescentKeypad, depth)
        elif entry == _GUIDE:
            guide = assets.text("descent.welcome", depth > 0) + "\f"
            guide += assets.text("descent.guide", depth > 0)
            spare = depths.get(depth, depths.CARRY)
            stage.open(Reader, self.title, guide.format(spare), b"", "OK", "Back")
        elif entry == _LESSON:
            lesson = depths.get(depth, depths.LESSON)
            run.meet(stage.save.descent, list(assets.blob("descent.lessons")).index(lesson))
            stage.restart(scenes.School, lesson)
        elif entry == _DEPTHS:
            stage.open(scenes.Depths)
        else:
            stage.open(scenes.BestDescents, depth)

    def back(self) -> None:
        self.stage.restart(scenes.DiveMenu)
