"""Hands the page the calls with which it drives the main loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

import page

from core import assets, scenes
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
        scene = way(scenes.Direct, game, symbols, number) if game else ()
        hardware: Any = Hardware()
        panel: Any = Panel()
        self._hardware: Hardware = hardware
        self._loop = Loop(hardware, panel, Save(saving.PageStorage()), scene)

    def run(self, event: int) -> bool:
        """Take a key event or NOTHING, do all that is due, and say whether more will fall due."""
        hardware, loop = self._hardware, self._loop
        if event != NOTHING:
            hardware.events.append(event)
        hardware.resting = False
        while not hardware.resting:
            loop.step()
        return bool(loop.stage.wait_ms or loop.speaker.playing or loop.buttons.held != NOTHING)


def main() -> None:
    assets.use(open("assets.bin", "rb"))
    handheld = Handheld()
    page.connect(handheld.power_on, handheld.run, saving.fault)
