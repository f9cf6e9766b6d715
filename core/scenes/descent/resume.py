"""Opens the screen that the run's phase calls for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes, settings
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
            stage.restart(scenes.DiveEnding, state)
        elif run.phase(state) == layout.SHOP:
            stage.restart(scenes.Shop)
        elif table.result(state) == WON:
            stage.restart(scenes.Tally)
        elif table.beats_played(state):
            stage.restart(scenes.Tunnel, state)
        else:
            stage.restart(scenes.Fork)
