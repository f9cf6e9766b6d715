"""The settings screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import buttons, scenes, settings, sounds
from core.save import notice
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Opener, Stage


class Options(Menu):
    """In the middle of a game, only a save that could not be read may be erased."""

    def __init__(self, stage: Stage, between_games: bool = False) -> None:
        super().__init__(stage, "SETTINGS", [])
        # A label, then a setting and its words, or the scene that the row opens.
        self.entries: list[tuple[str, int | Opener[()], tuple[str, ...]]] = [
            ("Sound", settings.SOUND, ("on", "off")),
            ("Brightness", settings.BRIGHTNESS, ("high", "medium", "low")),
            ("Animation", settings.SPEED, ("normal", "fast", "slow")),
        ]
        if stage.panels:
            self.entries.append(("Display", settings.PANEL, stage.panels))
        self.entries.append(("Test buttons and display", scenes.HardwareTest, ()))
        if between_games or stage.save.notice in (notice.DAMAGED, notice.NEWER):
            self.entries.append(("Erase the save", scenes.Erase, ()))
        self.entries.append(("Quick kill in dives", settings.QUICK_KILL, ("off", "on")))
        self.entries.append(("Flip the screen", settings.FLIP, ("no", "yes")))
        self._list()

    def press(self, button: int) -> None:
        if button in (buttons.LEFT, buttons.RIGHT):
            self._change(self.cursor, buttons.step(button))
        else:
            super().press(button)

    def choose(self, row: int) -> None:
        scene = self.entries[row][1]
        if isinstance(scene, int):
            self._change(row, 1)
        else:
            self.stage.open(scene)

    def _change(self, row: int, step: int) -> None:
        stored = self.stage.save.settings
        which = self.entries[row][1]
        if isinstance(which, int):
            settings.put(stored, which, settings.get(stored, which) + step)
            self.stage.play(sounds.CONFIRM)
            self._list()

    def _list(self) -> None:
        stored = self.stage.save.settings
        self.rows = [
            (label, words[settings.get(stored, which)] if isinstance(which, int) else "")
            for label, which, words in self.entries
        ]
