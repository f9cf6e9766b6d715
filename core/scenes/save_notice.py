"""Tells the player what is wrong with the save, on the way to the menu or a link's game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes
from core.save import notice
from core.stage import way
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage, Way


class SaveNotice(Reader):
    def __init__(self, stage: Stage, onward: Way | None = None) -> None:
        self._onward = onward or way(scenes.MainMenu)
        name = {
            notice.ROLLED_BACK: "rolled_back",
            notice.DAMAGED: "damaged",
            notice.NEWER: "newer",
            notice.UNSAVED: "unsaved",
        }[stage.save.notice]
        super().__init__(stage, "YOUR SAVE", assets.text("notice." + name))

    def finish(self, agreed: bool | None) -> None:
        if self.stage.save.notice == notice.ROLLED_BACK:
            self.stage.save.notice = notice.NONE
        self.stage.switch(*self._onward)
