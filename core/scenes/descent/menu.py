"""The Descent's front page."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes, settings
from core.descent import best, layout, run
from core.dive import table
from core.stage import way
from core.ui.menu import Menu
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage

_CONTINUE: Final = 0
_NEW: Final = 1
_CODE: Final = 2
_BEST: Final = 3
_GUIDE: Final = 4


class DescentMenu(Menu):
    note_lines = 1

    def __init__(self, stage: Stage) -> None:
        state = stage.save.descent
        settings.put(stage.save.settings, settings.LAST_GAME, settings.DESCENT)
        # A restart may have come between a row's last move and its points.
        run.settle(state)
        if run.awaits_review(state):
            stage.switch(scenes.Audit, state, way(scenes.DescentMenu))
        self._first = _CONTINUE if table.dive(state) else _NEW
        values = (f"{state[layout.CLEARED]} cleared", "", "", str(best.score(state, 0) or ""), "")
        rows = [(assets.text("descent.menu", at), values[at]) for at in range(len(values))]
        super().__init__(stage, "THE DESCENT", rows[self._first :])

    def note(self, row: int) -> str:
        return assets.text("descent.menu_note", self._first + row)

    def choose(self, row: int) -> None:
        stage = self.stage
        entry = self._first + row
        if entry == _CONTINUE:
            stage.restart(scenes.DescentResume)
        elif entry == _NEW:
            stage.open(scenes.DescentStart)
        elif entry == _CODE:
            stage.open(scenes.DescentKeypad)
        elif entry == _BEST:
            stage.open(scenes.BestDescents)
        else:
            guide = assets.text("descent.welcome") + "\f" + assets.text("descent.guide")
            stage.open(Reader, "THE DESCENT", guide, b"", "OK", "Back")

    def back(self) -> None:
        self.stage.restart(scenes.DiveMenu)
