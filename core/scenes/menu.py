"""The main menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes, settings
from core.dive import bookmark
from core.dive.layout import BOOKMARK
from core.dive.lessons import TUTORIAL
from core.scenes import saved_games
from core.stage import way
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.save.store import Save
    from core.stage import Opener, Stage


def _to_continue(save: Save) -> list[tuple[str, str, str, Opener[()], int]]:
    """Return a row for the game last played, or failing that any other that is unfinished."""
    dive = "dive" if save.dive[0] else ""
    if save.dive[BOOKMARK] and bookmark.is_next(save.dive):
        dive = "tutorial" if bookmark.lesson(save.dive) == TUTORIAL else "lesson"
    games: tuple[tuple[object, str, Opener[()], int], ...] = (
        (dive, dive, scenes.DiveResume, settings.DIVE),
        (save.campaign[0], "survival", scenes.SurvivalResume, settings.SURVIVAL),
        (save.table[0], "GM table", scenes.TableSession, settings.TABLE),
        (save.descent[0], "Descent", scenes.DescentResume, settings.DESCENT),
    )
    last = games[settings.get(save.settings, settings.LAST_GAME)]
    for is_open, name, scene, kind in (last,) + games:
        if is_open:
            return [("Continue", name, "continue", scene, kind)]
    return []


class MainMenu(Menu):
    note_lines = 1
    b_does = ""

    def __init__(self, stage: Stage, continues: bool = False) -> None:
        # Label, value, name of the note, scene, kind of play.
        self.entries = _to_continue(stage.save) + [
            ("Dive", "", "dive", scenes.DiveMenu, settings.DIVE),
            ("Survival", "", "survival", scenes.SurvivalMenu, settings.SURVIVAL),
            ("Group play", "", "group", scenes.Group, settings.TABLE),
            ("Settings", "", "options", scenes.Options, 0),
        ]
        super().__init__(stage, "THIRD BEAT", [entry[:2] for entry in self.entries])
        self.resume(None)
        if continues and self.entries[0][2] == "continue":
            self.choose(0)

    def resume(self, result: object) -> None:
        self.corner = "not saving" if self.stage.save.notice else ""

    def note(self, row: int) -> str:
        return assets.text("menu." + self.entries[row][2])

    def choose(self, row: int) -> None:
        _, _, note, scene, kind = self.entries[row]
        if note == "options":
            self.stage.open(scenes.Options, True)
        else:
            saved_games.enter(self.stage, kind, way(scene), note != "continue")

    def back(self) -> None:
        self.stage.switch(scenes.Title)
