"""The main menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, settings
from core.dive import bookmark
from core.dive.layout import BOOKMARK
from core.dive.lessons import TUTORIAL
from core.scenes import saved_games
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.save.store import Save
    from core.stage import Stage


def _to_continue(save: Save) -> list[tuple[str, str, str, str, int]]:
    """Return a row for the game last played, or failing that any other that is unfinished."""
    dive = "dive" if save.dive[0] else ""
    if save.dive[BOOKMARK] and bookmark.is_next(save.dive):
        dive = "tutorial" if bookmark.lesson(save.dive) == TUTORIAL else "lesson"
    games = (
        (dive, dive, "core.scenes.dive.resume", settings.DIVE),
        (save.campaign[0], "survival", "core.scenes.survival.resume", settings.SURVIVAL),
        (save.table[0], "GM table", "core.scenes.survival.table.session", settings.TABLE),
        (save.descent[0], "Descent", "core.scenes.descent.resume", settings.DESCENT),
    )
    last = games[settings.get(save.settings, settings.LAST_GAME)]
    for is_open, name, scene, kind in (last,) + games:
        if is_open:
            return [("Continue", name, "continue", scene, kind)]
    return []


class MainMenu(Menu):
    note_lines = 1
    b_does = ""

    def __init__(self, stage: Stage) -> None:
        # Label, value, name of the note, scene, kind of play.
        self.entries = _to_continue(stage.save) + [
            ("Dive", "", "dive", "core.scenes.dive.menu", settings.DIVE),
            ("Survival", "", "survival", "core.scenes.survival.menu", settings.SURVIVAL),
            ("Group play", "", "group", "core.scenes.survival.group", settings.TABLE),
            ("Settings", "", "options", "core.scenes.options", 0),
        ]
        super().__init__(stage, "THIRD BEAT", [entry[:2] for entry in self.entries])
        self.resume(None)

    def resume(self, result: object) -> None:
        self.corner = "not saving" if self.stage.save.notice else ""

    def note(self, row: int) -> str:
        return assets.text("menu." + self.entries[row][2])

    def choose(self, row: int) -> None:
        _, _, note, scene, kind = self.entries[row]
        if scene == "core.scenes.options":
            self.stage.open(scene, True)
        else:
            saved_games.enter(self.stage, kind, (scene,), note != "continue")

    def back(self) -> None:
        self.stage.switch("core.scenes.title")


SCENE = MainMenu
