"""The settings screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import buttons, settings, sounds
from core.save import notice
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage


class Options(Menu):
    """In the middle of a game, only a save that could not be read may be erased."""

    def __init__(self, stage: Stage, between_games: bool = False) -> None:
        super().__init__(stage, "SETTINGS", [])
        self._may_erase = between_games or stage.save.notice in (notice.DAMAGED, notice.NEWER)
        self.choices: list[tuple[str, int, tuple[str, ...]]] = [
            ("Sound", settings.SOUND, ("on", "off")),
            ("Brightness", settings.BRIGHTNESS, ("high", "medium", "low")),
            ("Animation", settings.SPEED, ("normal", "fast", "slow")),
        ]
        if stage.panels:
            self.choices.append(("Display", settings.PANEL, stage.panels))
        self._list()

    def press(self, button: int) -> None:
        if button in (buttons.LEFT, buttons.RIGHT):
            if self.cursor < len(self.choices):
                self._change(self.cursor, buttons.step(button))
        else:
            super().press(button)

    def choose(self, row: int) -> None:
        if row < len(self.choices):
            self._change(row, 1)
        elif row == len(self.choices):
            self.stage.open("core.scenes.hardware_test")
        else:
            self.stage.open("core.scenes.erase")

    def _change(self, row: int, step: int) -> None:
        stored = self.stage.save.settings
        which = self.choices[row][1]
        settings.put(stored, which, settings.get(stored, which) + step)
        self.stage.play(sounds.CONFIRM)
        self._list()

    def _list(self) -> None:
        save = self.stage.save
        self.rows = [
            (label, words[settings.get(save.settings, which)])
            for label, which, words in self.choices
        ]
        self.rows.append(("Test buttons and display", ""))
        if self._may_erase:
            self.rows.append(("Erase the save", ""))


SCENE = Options
