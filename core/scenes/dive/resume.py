"""Continue: finds the screen that a saved dive belongs on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.dive import deal, table
from core.dive.names import PLAYING
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class Resume(Scene):
    def __init__(self, stage: Stage, state: bytearray | None = None) -> None:
        super().__init__(stage)
        state = state or stage.save.dive
        deal.check(state)
        if table.result(state) != PLAYING:
            stage.restart("core.scenes.dive.after.ending", state)
        elif table.beats_played(state):
            stage.restart("core.scenes.dive.parts.link", "core.scenes.dive.play.board", state)
        else:
            stage.restart("core.scenes.dive.before.briefing", state)


SCENE = Resume
