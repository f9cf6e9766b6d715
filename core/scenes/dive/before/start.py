"""Deals a new dive, asking first if that would replace one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.dive import progress, table
from core.dive.deal import is_endless
from core.stage import Scene
from core.ui.reader import Reader

if TYPE_CHECKING:
    from collections.abc import Callable

    from core.stage import Stage


class Start(Scene):
    """`deal` fills the saved dive, and `scene` takes it from there. Closes if the answer is no."""

    def __init__(
        self,
        stage: Stage,
        deal: Callable[[bytearray], None],
        scene: str = "core.scenes.dive.before.briefing",
    ) -> None:
        super().__init__(stage)
        self._deal = deal
        self._scene = scene
        state = stage.save.dive
        if table.dive(state):
            question = assets.text("dive.replace", is_endless(state)).format(
                table.dive(state), table.cycle(state), progress.streak(stage.save.progress)
            )
            stage.open(Reader, "NEW DIVE", question, b"", "Replace it", "Keep it")
        else:
            self.resume(True)

    def resume(self, agreed: bool | None) -> None:
        if agreed:
            self._deal(self.stage.save.dive)
            self.stage.restart(self._scene, self.stage.save.dive)
        else:
            self.stage.close()


SCENE = Start
