"""Survival's own menu. It loads no rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes
from core.survival.terms import modes
from core.ui.menu import Menu
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage

# The rows. Those before CONTINUE start a campaign in that mode.
_CONTINUE: Final = modes.NIGHTMARE + 1
_HELP: Final = _CONTINUE + 1
_TO_FIND: Final = _HELP + 1


class SurvivalMenu(Menu):
    note_lines = 2

    def __init__(self, stage: Stage) -> None:
        self._entries = [modes.STANDARD, _HELP, modes.HARDCORE, modes.NIGHTMARE, _TO_FIND]
        if stage.save.campaign[0]:
            self._entries.insert(0, _CONTINUE)
        rows = [(self._words(row)[0], "") for row in range(len(self._entries))]
        super().__init__(stage, "SURVIVAL", rows)

    def note(self, row: int) -> str:
        return self._words(row)[1]

    def choose(self, row: int) -> None:
        stage, entry = self.stage, self._entries[row]
        if entry == _CONTINUE:
            stage.restart(scenes.SurvivalResume)
        elif entry == _HELP:
            stage.open(Reader, self.rows[row][0], assets.text("survival.primer"), b"", "Done")
        elif entry == _TO_FIND:
            stage.open(scenes.Starts)
        elif stage.save.campaign[0]:
            question = assets.text("survival.replace")
            stage.open(Reader, self.rows[row][0], question, b"", "Replace it", "Keep it")
        else:
            self.resume(True)

    def resume(self, agreed: object) -> None:
        entry = self._entries[self.cursor]
        if agreed and entry < _CONTINUE:
            self.stage.restart(scenes.SurvivalResume, entry)

    def back(self) -> None:
        self.stage.restart(scenes.MainMenu)

    def _words(self, row: int) -> list[str]:
        entry = self._entries[row]
        if entry < _CONTINUE:
            return assets.text("survival.menu.new", entry).split("|")
        return assets.text(
            "survival.menu." + ("continue", "help", "find")[entry - _CONTINUE]
        ).split("|")
