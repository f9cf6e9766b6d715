"""Stands in for the game while a computer may write to CIRCUITPY. Loaded only then.

The save's backup cannot be written meanwhile, so no move is made. That is so when a button was
held at power-on, and when the game has been copied onto the drive but boot.py has not yet run.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

import storage

from core.gfx.canvas import CENTRE, INVERT, PAGE, WIDTH
from core.save.store import Save
from core.stage import Scene
from firmware.loop import Loop

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage
    from firmware.panel import Panel
    from firmware.ports import Hardware

_STEPS: Final = (
    "To play, eject that drive",
    "on your computer. Then",
    "press a button here, or",
    "plug the board in again.",
)


def wait(hardware: Hardware, panel: Panel, save: Save) -> Loop:
    """Return a loop that has the player's settings for the screen, and stores nothing."""
    print("Third Beat: waiting until CIRCUITPY is ejected and a button is pressed.")
    unstored = Save()
    unstored.settings[:] = save.settings
    return Loop(hardware, panel, unstored, (SharedDrive, hardware))


class SharedDrive(Scene):
    """Takes the drive at a press. Unasked, it would beat a computer that has yet to mount it."""

    def __init__(self, stage: Stage, hardware: Hardware) -> None:
        super().__init__(stage)
        self._hardware = hardware
        self._refused = False

    def press(self, button: int) -> None:
        try:
            storage.remount("/", False)  # which lasts until the next hard reset
        except RuntimeError:
            self._refused = True
        else:
            self._hardware.restart()

    def draw(self, canvas: Canvas) -> None:
        canvas.text("CIRCUITPY is open", WIDTH // 2, 0, CENTRE)
        canvas.fill(0, 0, WIDTH, PAGE, INVERT)
        for row, line in enumerate(_STEPS):
            canvas.text(line, 0, (2 + row) * PAGE)
        if self._refused:
            canvas.text("It is not ejected yet.", 0, 7 * PAGE)
