"""Begins a Descent, asking first if that would end one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes
from core.descent import run
from core.dive import codes, table
from core.stage import Scene, way
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage

# The lines of descent.replace.
_OPEN: Final = 0
_WON: Final = 1
_LOST: Final = 2


class Start(Scene):
    """With no `symbols` of a code, the run is dealt at random. Closes if the answer is no."""

    def __init__(self, stage: Stage, symbols: str | None, depth: int) -> None:
        super().__init__(stage)
        self._symbols = symbols
        self._depth = depth
        state = stage.save.descent
        run.settle(state)
        if run.awaits_review(state):
            here = way(scenes.DescentStart, symbols, depth)
            stage.switch(scenes.Audit, state, here)
        elif table.dive(state):
            line = _OPEN if run.is_open(state) else _WON if run.is_won(state) else _LOST
            question = assets.text("descent.replace", line).format(run.points(state))
            stage.open(Reader, "NEW DESCENT", question, b"", "Replace it", "Keep it")
        else:
            self.resume(True)

    def resume(self, agreed: bool | None) -> None:
        stage = self.stage
        if not agreed:
            stage.close()
            return
        if self._symbols:
            run.from_code(stage.save.descent, codes.parse(self._symbols), self._depth)
        else:
            run.fresh(stage.save.descent, stage.entropy(), self._depth)
        stage.restart(scenes.DescentResume)
