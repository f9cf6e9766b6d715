"""Says that a saved game has failed its check, and discards it if the player asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes
from core.scenes import saved_games
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage, Way


class BrokenGame(Menu):
    """With the game gone, the player goes on the `way` that it barred, if one is given."""

    note_lines = 4
    b_does = "Keep it"

    def __init__(self, stage: Stage, game: int, kind: int, way: Way | None) -> None:
        super().__init__(stage, "CANNOT CONTINUE", [("Keep it", ""), ("Discard it", "")])
        self._game = game
        self._kind = kind
        self._way = way

    def note(self, row: int) -> str:
        return assets.text("notice.broken", row).format(assets.text("notice.game", self._game))

    def choose(self, row: int) -> None:
        if row:
            saved_games.discard(self.stage.save, self._game)
        if row and self._way:
            saved_games.enter(self.stage, self._kind, self._way)
        else:
            self.back()

    def back(self) -> None:
        self.stage.restart(scenes.MainMenu)
