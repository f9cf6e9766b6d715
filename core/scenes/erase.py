"""Asks before it erases the save. A press of A too many keeps it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes
from core.save import notice
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage


class Erase(Menu):
    """A save that could not be read gives way to the game in hand. Any other is emptied."""

    note_lines = 4

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, "ERASE THE SAVE?", [("Keep it", ""), ("Erase it", "")])
        self._unread = stage.save.notice in (notice.DAMAGED, notice.NEWER)

    def note(self, row: int) -> str:
        return assets.text("notice.erase", self._unread)

    def choose(self, row: int) -> None:
        save = self.stage.save
        if not row:
            self.stage.close()
            return
        if not self._unread:
            for section in save.sections:
                if section is not save.settings:  # one of them may be what makes the panel legible
                    section[:] = bytes(len(section))
        save.overwrite()
        self.stage.restart(scenes.MainMenu)
