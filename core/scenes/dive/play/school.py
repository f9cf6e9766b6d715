"""Sets a lesson's table, apart from the saved dive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.dive import deal, rules, table
from core.gfx.canvas import CENTRE, PAGE, WIDTH
from core.stage import Scene

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage


class School(Scene):
    """After a death (`is_retry`), it plays the guided moves itself, a frame later."""

    def __init__(self, stage: Stage, number: int, is_retry: bool = False) -> None:
        super().__init__(stage)
        self._state = state = bytearray(len(stage.save.dive))
        deal.from_row(state, number, assets.text("lesson.row", number))
        deal.declare(state, assets.blob("lesson.loadout", number)[0])
        if is_retry:
            stage.after(1)
        else:
            stage.restart("core.scenes.dive.parts.link", "core.scenes.dive.play.lesson", state)

    def tick(self) -> None:
        guided = assets.blob("lesson.moves", table.dive(self._state))
        for at in range(0, len(guided), 2):
            rules.play(self._state, int.from_bytes(guided[at : at + 2], "big"))
        self.stage.restart(
            "core.scenes.dive.parts.link", "core.scenes.dive.play.lesson", self._state
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.text(assets.text("dive.rewinding"), WIDTH // 2, 3 * PAGE, CENTRE)


SCENE = School
