"""The main menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, settings
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.save.store import Save
    from core.stage import Stage


def _game_to_continue(save: Save) -> str:
    """Name the unfinished game, or of two the one last played. Byte 0 marks one as unfinished."""
    survival_last = settings.get(save.settings, settings.LAST_GAME) == settings.SURVIVAL
    if save.campaign[0] and (survival_last or not save.dive[0]):
        return "survival"
    return "dive" if save.dive[0] else ""


class MainMenu(Menu):
    note_lines = 1
    b_does = ""

    def __init__(self, stage: Stage) -> None:
        # Label, value, name of the note, scene.
        self.entries = [
            ("Dive", "", "dive", "dive.menu"),
            ("Survival", "", "survival", "survival.menu"),
            ("Group play", "", "group", "survival.group"),
            ("Settings", "", "options", "options"),
        ]
        if game := _game_to_continue(stage.save):
            self.entries.insert(0, ("Continue", game, "continue", game + ".resume"))
        super().__init__(stage, "THIRD BEAT", [entry[:2] for entry in self.entries])
        self.resume(None)

    def resume(self, result: object) -> None:
        self.corner = "not saving" if self.stage.save.notice else ""

    def note(self, row: int) -> str:
        return assets.text("menu." + self.entries[row][2])

    def choose(self, row: int) -> None:
        scene = self.entries[row][3]
        if scene == "options":
            self.stage.open(scene)
            return
        game = settings.DIVE if scene.startswith("dive") else settings.SURVIVAL
        settings.put(self.stage.save.settings, settings.LAST_GAME, game)
        self.stage.restart(scene)

    def back(self) -> None:
        self.stage.switch("title")


SCENE = MainMenu
