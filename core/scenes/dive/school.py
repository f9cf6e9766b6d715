"""Sets a lesson's table, apart from the saved dive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.dive import deal
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class School(Scene):
    """After a death (`is_retry`), it plays the guided moves itself."""

    def __init__(self, stage: Stage, number: int, is_retry: bool = False) -> None:
        super().__init__(stage)
        state = bytearray(len(stage.save.dive))
        deal.from_row(state, number, assets.text("lesson.row", number))
        deal.declare(state, assets.blob("lesson.loadout", number)[0])
        if is_retry:
            from core.dive import rules

            guided = assets.blob("lesson.moves", number)
            for at in range(0, len(guided), 2):
                rules.play(state, int.from_bytes(guided[at : at + 2], "big"))
        stage.restart("dive.link", "dive.lesson", state)


SCENE = School
