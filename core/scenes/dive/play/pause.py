"""The pause menu."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes
from core.descent import run
from core.dive import modes, table
from core.dive.modes import AS_DESCENT, AS_LESSON, AS_TERMINAL
from core.scenes.dive.before import tunnel
from core.scenes.dive.play import way_back
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage

_RESUME: Final = 0
_ROSTER: Final = 1
_CODEX: Final = 2
_SETTINGS: Final = 3
_LEAVE: Final = 4
_GIVE_UP: Final = 5  # only at a terminal or in a Descent


class Pause(Menu):
    """Opens over the dive screen, but takes its place before opening `row`."""

    note_lines = 1
    b_does = "Resume"

    def __init__(self, stage: Stage, state: bytearray, row: int = _RESUME) -> None:
        rows = [(assets.text("dive.pause_row", each), "") for each in range(_LEAVE + 1)]
        super().__init__(stage, "PAUSED", rows)
        self._state = state
        self._played_as = modes.played_as(state)
        self._is_alone = row != _RESUME
        if self._played_as == AS_DESCENT:
            rows[_RESUME] = (rows[_RESUME][0], "code " + run.spelt_code(state))
            rows[_LEAVE] = (rows[_LEAVE][0], "it is saved")
        if self._played_as >= AS_TERMINAL:
            rows.append((assets.text("dive.pause_row", _GIVE_UP), ""))
            self.note_lines = 0
        number = table.dive(state)
        self.corner = (
            assets.text("dive.title", number) if table.is_descent(state) else f"dive {number}"
        )
        self.cursor = row
        if self._is_alone:
            self.choose(row)

    def next_row(self, step: int) -> int:
        """Only going down the list reaches Give up, so a slip from its top cannot."""
        return _LEAVE if self.cursor + step < 0 else super().next_row(step)

    def note(self, row: int) -> str:
        if row == _LEAVE and self._played_as == AS_LESSON:
            return assets.text("dive.leave_lesson")
        return assets.text("dive.pause", row)

    def choose(self, row: int) -> None:
        stage = self.stage
        if row == _RESUME:
            self.back()
        elif row == _LEAVE:
            self._leave()
        elif row == _GIVE_UP:
            stage.restart(scenes.Abandon if self._played_as == AS_DESCENT else scenes.GiveUp)
        elif not self._is_alone:
            stage.restart(scenes.DivePause, self._state, row)
        elif row == _ROSTER:
            stage.open(scenes.DiveRoster, self._state, True)
        elif row == _CODEX:
            stage.open(scenes.DiveCodex, self._state)
        elif row == _SETTINGS:
            stage.open(scenes.Options)

    def back(self) -> None:
        if self._is_alone:
            tunnel.show_table(self.stage, self._state)
        else:
            self.stage.close()

    def _leave(self) -> None:
        stage = self.stage
        if self._played_as == AS_LESSON:
            way_back.from_lesson(stage, self._state)
        elif self._played_as == AS_DESCENT:
            stage.restart(scenes.DescentMenu)
        elif self._played_as == AS_TERMINAL:
            stage.restart(scenes.MainMenu)
        else:
            stage.restart(scenes.DiveMenu)
