"""Sells the next rung of one ladder."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes, sounds
from core.descent import depths, kit, layout, run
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
            lock = icons.HOURGLASS + " " if run.cycles_short(state, ladder) else ""
            if ladder not in self._affordable:
                lock = icons.LOCK + " "
            name = assets.text("descent.upgrade.name", upgrade)
            self._upgrades.append(upgrade)
            self.rows.append((gauge + " " + name, f"{lock}{price} RAM" if price else icons.TICK))
        self.rows.append(("Save the RAM", ""))
        self.corner = f"{state[layout.RAM]} RAM"
        if run.depth(state):
            self.corner += f" {icons.DOT} {icons.HOURGLASS}{state[layout.SPARE]}"
        # Two hasty presses must not sell the player's time.
        paid_in_ram = [each for each in self._affordable if not run.cycles_short(state, each)]
        self.cursor = paid_in_ram[0] if paid_in_ram else kit.LADDERS

    def note(self, row: int) -> str:
        if row == kit.LADDERS:
            return assets.text("descent.saving", run.depth(self._state) > 0)
        upgrade = self._upgrades[row]
        bounty = depths.bounty(run.depth(self._state), upgrade)
        return assets.text("descent.upgrade.note", upgrade).format(bounty)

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
        if row in self._affordable and (cycles := run.cycles_short(self._state, row)):
            a_does = f"Pay RAM and {icons.HOURGLASS}{cycles}"
        stage.open(Reader, title, lesson, portrait, a_does, "Back")

    def resume(self, agreed: bool | None) -> None:
        if agreed and self.cursor in self._affordable:
            run.buy(self._state, self.cursor)
            self.stage.play(sounds.SUCCESS)
            self.stage.restart(scenes.DescentResume)

    def back(self) -> None:
        self.stage.restart(scenes.DescentMenu)
