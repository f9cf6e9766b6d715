"""Goes straight into the saved campaign, or into a new one if there is none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.stage import Scene
from core.survival.terms import modes

if TYPE_CHECKING:
    from core.stage import Stage


class Direct(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        if stage.save.campaign[0]:
            stage.switch("core.scenes.survival.resume")
        else:
            stage.switch("core.scenes.survival.session", modes.STANDARD)


SCENE = Direct
