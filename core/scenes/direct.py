"""Goes straight into a game, for a link, or the simulator's --dive, --descent and --survival."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes, settings
from core.scenes import saved_games
from core.stage import Scene, way

if TYPE_CHECKING:
    from core.stage import Stage


class Direct(Scene):
    """`game` is "dive", "descent" or "survival". A campaign is continued, if there is one.

    `number` is that of the dive, or the Descent's depth.
    """

    def __init__(
        self, stage: Stage, game: str, code: str = "", number: int = 0, row: str = ""
    ) -> None:
        super().__init__(stage)
        if game == "dive":
            saved_games.enter(stage, settings.DIVE, way(scenes.DiveDirect, number, row, code))
        elif game == "descent":
            saved_games.enter(
                stage, settings.DESCENT, way(scenes.DescentDirect, code or None, number)
            )
        else:
            saved_games.enter(stage, settings.SURVIVAL, way(scenes.SurvivalResume))
