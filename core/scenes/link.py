"""Where a link on the site leads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes, settings
from core.descent import run
from core.dive import codes
from core.scenes import saved_games
from core.stage import Scene, way

if TYPE_CHECKING:
    from core.stage import Stage


class Link(Scene):
    """Takes the arguments of Direct. A link to the Descent that is being played continues it."""

    def __init__(self, stage: Stage, game: str, code: str, number: int) -> None:
        super().__init__(stage)
        state = stage.save.descent
        is_saved = (run.code(state), run.depth(state)) == (codes.parse(code), number)
        if game == "descent" and is_saved and run.is_open(state):
            saved_games.enter(stage, settings.DESCENT, way(scenes.DescentResume))
        else:
            stage.restart(scenes.Direct, game, code, number)
