"""A dive played from a survival terminal. It leaves the player's own dive and records alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.dive import deal, table
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class Terminal(Scene):
    """Its ending goes to survival.resume, with the finished dive still in `save.terminal`."""

    def __init__(self, stage: Stage, number: int) -> None:
        super().__init__(stage)
        state = stage.save.terminal
        if not table.dive(state):
            deal.fresh(state, number, stage.entropy())
        stage.restart(scenes.DiveResume, state)
