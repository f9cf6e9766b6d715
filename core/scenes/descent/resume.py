"""Opens the screen that the run's phase calls for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import settings
from core.descent import layout, run
from core.dive import table
from core.dive.names import WON
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class Resume(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        state = stage.save.descent
        settings.put(stage.save.settings, settings.LAST_GAME, settings.DESCENT)
        run.settle(state)
        if run.awaits_review(state) or table.result(state) > WON:
            stage.restart("core.scenes.dive.after.ending", state)
        elif run.phase(state) == layout.SHOP:
            stage.restart("core.scenes.descent.shop")
        elif table.result(state) == WON:
            stage.restart("core.scenes.descent.tally")
        elif table.beats_played(state):
            stage.restart("core.scenes.dive.parts.link", state)
        else:
            stage.restart("core.scenes.descent.fork")


SCENE = Resume
