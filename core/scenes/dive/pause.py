"""The pause menu."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.dive import table
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage

_ROSTER: Final = 1
_CODEX: Final = 2
_SETTINGS: Final = 3
_LEAVE: Final = 4


class Pause(Menu):
    note_lines = 1
    b_does = "Resume"

    def __init__(self, stage: Stage, state: bytearray) -> None:
        labels = ("Resume", "Roster and law", "Codex", "Settings", "Leave")
        super().__init__(stage, "PAUSED", [(label, "") for label in labels])
        self._state = state
        self._is_saved = state is stage.save.dive or state is stage.save.terminal
        self.corner = f"dive {table.dive(state)}"

    def note(self, row: int) -> str:
        return assets.text("dive.pause", row + (row == _LEAVE and not self._is_saved))

    def choose(self, row: int) -> None:
        stage = self.stage
        if row == _ROSTER:
            stage.open("dive.roster", self._state, True)
        elif row == _CODEX:
            stage.open("dive.codex", table.dive(self._state))
        elif row == _SETTINGS:
            stage.open("options")
        elif row == _LEAVE:
            stage.restart("menu" if self._state is stage.save.terminal else "dive.menu")
        else:
            stage.close()


SCENE = Pause
