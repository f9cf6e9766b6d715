"""Ends a run where it stands, if the player is sure."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes
from core.descent import run
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage


class Abandon(Reader):
    def __init__(self, stage: Stage) -> None:
        question = assets.text("descent.give_up").format(run.points(stage.save.descent))
        super().__init__(stage, "GIVE UP?", question, b"", "Give up", "Play on")

    def finish(self, agreed: bool | None) -> None:
        state = self.stage.save.descent
        if agreed:
            run.finish(state)
            self.stage.restart(scenes.DescentSummary)
        else:
            self.stage.restart(scenes.Board, state)
