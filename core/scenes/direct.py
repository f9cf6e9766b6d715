"""Goes straight into a game, for the simulator's --dive, --descent and --survival."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import settings
from core.scenes import saved_games
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage

_GAMES = {
    "dive": (settings.DIVE, "core.scenes.dive.direct"),
    "descent": (settings.DESCENT, "core.scenes.descent.direct"),
    "survival": (settings.SURVIVAL, "core.scenes.survival.direct"),
}


class Direct(Scene):
    def __init__(self, stage: Stage, game: str, *arguments: object) -> None:
        super().__init__(stage)
        kind, scene = _GAMES[game]
        saved_games.enter(stage, kind, (scene,) + arguments)


SCENE = Direct
