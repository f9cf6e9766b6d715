"""A new survivor at the GM table."""

from __future__ import annotations

from core.scenes.survival.life.create import Create
from core.scenes.survival.parts.move_list import Row


class TableCreate(Create):
    def opening(self) -> None:
        return None

    def offer(self, label: str, note: str, action: int, arg: int = 0) -> Row:
        return Row(label, note, action, arg)

    def act(self, action: int, arg: int = 0) -> None:
        self.session.play(action, arg)
        self.carry_on()

    def pause(self) -> None:
        self.stage.restart("core.scenes.survival.group")


SCENE = TableCreate
