"""The first page of a briefing: what is repaired, and what has come to counter it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes
from core.dive import deal, modes, table
from core.dive.modes import AS_TERMINAL
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage


class Briefing(Reader):
    def __init__(self, stage: Stage, state: bytearray) -> None:
        self._state = state
        number = table.dive(state)
        title = f"DIVE {number}: " + assets.text("dive.title", number)
        portrait = assets.blob("dive.portrait." + assets.text("dive.poster", number))
        story = assets.text("dive.story", number)
        b_does = "Menu" if modes.played_as(state) == AS_TERMINAL else "Back"
        super().__init__(stage, title, story, portrait, "Roster", b_does)

    def finish(self, agreed: bool | None) -> None:
        stage = self.stage
        if agreed:
            stage.open(scenes.DiveRoster, self._state)
            return
        if modes.played_as(self._state) == AS_TERMINAL:
            stage.restart(scenes.MainMenu)
            return
        if not modes.is_endless(self._state):
            deal.clear(self._state)  # nothing has been played, so there is nothing to continue
        stage.restart(scenes.DiveMenu)
