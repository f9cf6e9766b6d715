"""A new survivor at the GM table."""

from __future__ import annotations

from core.scenes.survival.life.create import Create


class TableCreate(Create):
    def opening(self) -> None:
        return None

    def pause(self) -> None:
        self.stage.restart("core.scenes.survival.group")


SCENE = TableCreate
