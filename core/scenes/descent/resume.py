"""Opens the screen that the run's phase calls for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import settings
from core.descent import layout, run
from core.dive import table
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class Resume(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        state = stage.save.descent
        settings.put(stage.save.settings, settings.LAST_GAME, settings.DESCENT)
        run.check(state)
        phase = run.phase(state)
        if phase == layout.OVER:
            stage.restart("core.scenes.descent.summary", state)
        elif phase == layout.SHOP:
            stage.restart("core.scenes.descent.shop")
        elif phase == layout.TALLY:
            stage.restart("core.scenes.descent.tally", state)
        elif table.beats_played(state):
            stage.restart("core.scenes.dive.resume", state)
        else:
            stage.restart("core.scenes.descent.fork")


SCENE = Resume
