"""Hands the page the calls with which it drives the main loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

import page

from core import assets, modules, scenes
from core.save.store import Save
from core.stage import way
from firmware.browser import saving
from firmware.browser.hardware import Hardware, Panel
from firmware.codes import NOTHING
from firmware.loop import Loop

if TYPE_CHECKING:
    from typing import Any


class Handheld:
    def power_on(self, game: str, number: int, symbols: str) -> None:
        """Start at the title or, given a game, at the dive or Descent that a link's code names."""
        save = Save(saving.PageStorage())
        scene: tuple[Any, ...] = ()
        if game:
            linked = way(scenes.Link, game, symbols, number)
            scene = way(scenes.SaveNotice, linked) if save.notice else linked
        hardware: Any = Hardware()
        panel: Any = Panel()
        self._hardware: Hardware = hardware
        self._loop = Loop(hardware, panel, save, scene)

    def run(self, event: int) -> bool:
        """Take a key event or NOTHING, do all that is due, and say whether more will fall due."""
        hardware, loop = self._hardware, self._loop
        if event != NOTHING:
            hardware.events.append(event)
        hardware.resting = False
        while not hardware.resting:
            loop.step()
        return bool(loop.stage.wait_ms or loop.speaker.playing or loop.buttons.held != NOTHING)

    def is_at_title(self) -> bool:
        return type(self._loop.stage.scenes[-1]) is modules.scene(scenes.Title)

    def finished_run(self) -> str:
        """Return the code and score of a Descent whose end is on the screen, or nothing."""
        top: Any = self._loop.stage.scenes[-1]
        is_over = type(top) is modules.scene(scenes.DescentSummary)
        return "{} {}".format(*top.code_and_score) if is_over else ""


def main() -> None:
    assets.use(open("assets.bin", "rb"))
    handheld = Handheld()
    page.connect(
        handheld.power_on, handheld.run, saving.fault, handheld.is_at_title, handheld.finished_run
    )
