"""The pause menu."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.dive import table
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage

_RESUME: Final = 0
_ROSTER: Final = 1
_CODEX: Final = 2
_LEAVE: Final = 4


class Pause(Menu):
    """Opens over the dive screen, but takes its place before opening `row`, to free its memory."""

    note_lines = 1
    b_does = "Resume"

    def __init__(self, stage: Stage, state: bytearray, row: int = _RESUME) -> None:
        rows = [(assets.text("dive.pause_row", each), "") for each in range(_LEAVE + 1)]
        super().__init__(stage, "PAUSED", rows)
        self._state = state
        save = stage.save
        self._is_alone = row != _RESUME
        self._is_lesson = not (
            state is save.dive or state is save.terminal or state is save.descent
        )
        number = table.dive(state)
        self.corner = (
            assets.text("dive.title", number) if state is save.descent else f"dive {number}"
        )
        self.cursor = row
        if self._is_alone:
            self.choose(row)

    def note(self, row: int) -> str:
        return assets.text("dive.pause", row + (row == _LEAVE and self._is_lesson))

    def choose(self, row: int) -> None:
        stage = self.stage
        if row == _RESUME:
            self.back()
        elif row == _LEAVE and self._state is stage.save.descent:
            stage.restart("core.scenes.descent.menu")
        elif row == _LEAVE:
            stage.restart(
                "core.scenes.menu"
                if self._state is stage.save.terminal
                else "core.scenes.dive.menu"
            )
        elif not self._is_alone:
            stage.restart("core.scenes.dive.play.pause", self._state, row)
        elif row == _ROSTER:
            stage.open("core.scenes.dive.before.roster", self._state, True)
        elif row == _CODEX:
            stage.open("core.scenes.dive.play.codex", self._state)
        else:
            stage.open("core.scenes.options")

    def back(self) -> None:
        if self._is_alone:
            scene = (
                "core.scenes.dive.play.lesson" if self._is_lesson else "core.scenes.dive.play.board"
            )
            self.stage.restart("core.scenes.dive.parts.link", scene, self._state, True)
        else:
            self.stage.close()


SCENE = Pause
