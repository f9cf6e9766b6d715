"""Goes to the dive screen for the simulator's --dive and --row, or to a link's briefing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.dive import codes, deal, progress
from core.stage import Scene, way

if TYPE_CHECKING:
    from core.stage import Stage


class Direct(Scene):
    def __init__(self, stage: Stage, number: int, row: str, code: str) -> None:
        super().__init__(stage)
        kept, saved = stage.save.progress, stage.save.dive
        progress.finish(kept, saved)
        if progress.awaits_review(kept, saved):
            here = way(scenes.DiveDirect, number, row, code)
            stage.restart(scenes.Audit, saved, here)
            return

        def lay_out(state: bytearray) -> None:
            if row:
                deal.from_row(state, number, row)
            elif code:
                deal.from_code(state, number, codes.parse(code))
            else:
                deal.fresh(state, number, stage.entropy())

        scene = scenes.Loadout if deal.loadouts(number) > 1 else scenes.Board
        stage.open(scenes.DiveStart, lay_out, scenes.Briefing if code else scene)

    def resume(self, result: object) -> None:
        """The player would rather keep the saved dive."""
        self.stage.restart(scenes.DiveResume)
