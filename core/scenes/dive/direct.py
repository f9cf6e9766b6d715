"""Goes straight to the dive screen, for the simulator's --dive and --row, or with a code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.dive import codes, deal, progress
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class Direct(Scene):
    def __init__(self, stage: Stage, number: int, row: str | None, code: str = "") -> None:
        super().__init__(stage)
        kept, saved = stage.save.progress, stage.save.dive
        progress.finish(kept, saved)
        if progress.awaits_review(kept, saved):
            here = ("core.scenes.dive.direct", number, row, code)
            stage.restart("core.scenes.dive.after.audit", saved, here)
            return

        def lay_out(state: bytearray) -> None:
            if row:
                deal.from_row(state, number, row)
            elif code:
                deal.from_code(state, number, codes.parse(code))
            else:
                deal.fresh(state, number, stage.entropy())

        scene = (
            "core.scenes.dive.before.loadout"
            if deal.loadouts(number) > 1
            else "core.scenes.dive.play.board"
        )
        stage.open("core.scenes.dive.before.start", lay_out, scene)

    def resume(self, result: object) -> None:
        """The player would rather keep the saved dive."""
        self.stage.restart("core.scenes.dive.resume")


SCENE = Direct
