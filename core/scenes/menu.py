"""The main menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, settings
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.save.store import Save
    from core.stage import Stage


def _to_continue(save: Save) -> list[tuple[str, str, str, str]]:
    """Return a row for the game last played, or failing that any other that is unfinished."""
    games = (
        (save.dive, "dive", "core.scenes.dive.resume"),
        (save.campaign, "survival", "core.scenes.survival.resume"),
        (save.table, "GM table", "core.scenes.survival.table.session"),
        (save.descent, "Descent", "core.scenes.descent.resume"),
    )
    last = games[settings.get(save.settings, settings.LAST_GAME)]
    for state, name, scene in (last,) + games:
        if state[0]:
            return [("Continue", name, "continue", scene)]
    return []


class MainMenu(Menu):
    note_lines = 1
    b_does = ""

    def __init__(self, stage: Stage) -> None:
        stage.save.suspect = False
        # Label, value, name of the note, scene.
        self.entries = _to_continue(stage.save) + [
            ("Dive", "", "dive", "core.scenes.dive.menu"),
            ("Survival", "", "survival", "core.scenes.survival.menu"),
            ("Group play", "", "group", "core.scenes.survival.group"),
            ("Settings", "", "options", "core.scenes.options"),
        ]
        super().__init__(stage, "THIRD BEAT", [entry[:2] for entry in self.entries])
        self.resume(None)

    def resume(self, result: object) -> None:
        self.corner = "not saving" if self.stage.save.notice else ""

    def note(self, row: int) -> str:
        return assets.text("menu." + self.entries[row][2])

    def choose(self, row: int) -> None:
        scene = self.entries[row][3]
        if scene == "core.scenes.options":
            self.stage.open(scene, True)
            return
        if scene != "core.scenes.survival.table.session":  # which notes that for itself
            is_dive = scene in ("core.scenes.dive.menu", "core.scenes.dive.resume")
            game = settings.DIVE if is_dive else settings.SURVIVAL
            settings.put(self.stage.save.settings, settings.LAST_GAME, game)
        self.stage.save.suspect = self.stage.save.loaded
        self.stage.restart(scene)

    def back(self) -> None:
        self.stage.switch("core.scenes.title")


SCENE = MainMenu
