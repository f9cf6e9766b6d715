"""Goes straight into a Descent, for the simulator's --descent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class Direct(Scene):
    def __init__(self, stage: Stage, symbols: str | None, depth: int) -> None:
        super().__init__(stage)
        stage.open(scenes.DescentStart, symbols, depth)

    def resume(self, result: object) -> None:
        """The player would rather keep the saved run."""
        self.stage.restart(scenes.DescentResume)
