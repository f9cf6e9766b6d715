"""Sets a lesson's table, apart from the saved dive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.dive import deal
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class School(Scene):
    def __init__(self, stage: Stage, number: int) -> None:
        super().__init__(stage)
        state = bytearray(len(stage.save.dive))
        deal.from_row(state, number, assets.text("lesson.row", number))
        deal.declare(state, assets.blob("lesson.loadout", number)[0])
        stage.restart("dive.link", "dive.lesson", state)


SCENE = School
