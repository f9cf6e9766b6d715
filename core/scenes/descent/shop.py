"""Sells the next rung of one ladder."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes, sounds
from core.descent import kit, layout, run
from core.gfx import icons
from core.ui.menu import Menu
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage


class Shop(Menu):
    """A page on how to use an upgrade comes before it is bought."""

    note_lines = 2
    b_does = "Menu"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, "BUY ONE", [])
        self._state = state = stage.save.descent
        self._affordable = run.affordable(state)
        self._upgrades: list[int] = []
        for ladder in range(kit.LADDERS):
            rungs = kit.rungs(state[layout.KIT], ladder)
            upgrade = ladder * kit.HEIGHT + min(rungs, kit.HEIGHT - 1)
            gauge = icons.FULL_BOX * rungs + icons.EMPTY_BOX * (kit.HEIGHT - rungs)
            price = run.price(state, ladder)
            lock = "" if ladder in self._affordable else icons.LOCK + " "
            name = assets.text("descent.upgrade.name", upgrade)
            self._upgrades.append(upgrade)
            self.rows.append((gauge + " " + name, f"{lock}{price} RAM" if price else icons.TICK))
        self.rows.append(("Save the RAM", ""))
        self.corner = f"{state[layout.RAM]} RAM"
        self.cursor = self._affordable[0]

    def note(self, row: int) -> str:
        if row == kit.LADDERS:
            return assets.text("descent.saving")
        return assets.text("descent.upgrade.note", self._upgrades[row])

    def choose(self, row: int) -> None:
        stage = self.stage
        if row == kit.LADDERS:
            run.go_on(self._state)
            stage.restart(scenes.DescentResume)
            return
        upgrade = self._upgrades[row]
        title = assets.text("descent.upgrade.name", upgrade).upper()
        lesson = assets.text("descent.upgrade.lesson", upgrade)
        portrait = assets.blob("dive.portrait." + assets.text("descent.upgrade.topic", upgrade))
        a_does = "Buy it" if row in self._affordable else "OK"
        stage.open(Reader, title, lesson, portrait, a_does, "Back")

    def resume(self, agreed: bool | None) -> None:
        if agreed and self.cursor in self._affordable:
            run.buy(self._state, self.cursor)
            self.stage.play(sounds.SUCCESS)
            self.stage.restart(scenes.DescentResume)

    def back(self) -> None:
        self.stage.restart(scenes.DescentMenu)
