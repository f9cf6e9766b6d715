"""Goes straight into a game, for the simulator's --dive and --survival."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import settings
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class Direct(Scene):
    def __init__(self, stage: Stage, game: str, *arguments: object) -> None:
        super().__init__(stage)
        last = settings.DIVE if game == "dive" else settings.SURVIVAL
        settings.put(stage.save.settings, settings.LAST_GAME, last)
        stage.switch(game + ".direct", *arguments)


SCENE = Direct
