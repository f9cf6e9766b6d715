"""Declares a hand, once the roster has been seen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes
from core.dive import deal, table
from core.gfx import font, icons
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, PAGE, WIDTH
from core.scenes.dive.parts import view
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_TEXT_Y: Final = 32


class Loadout(Scene):
    """The dive changes only when A confirms."""

    def __init__(self, stage: Stage, state: bytearray) -> None:
        super().__init__(stage)
        self._state = state
        self._number = table.dive(state)
        self._count = deal.loadouts(self._number)
        self._point_at(deal.loadout(state))

    def press(self, button: int) -> None:
        if button == buttons.A:
            deal.declare(self._state, self._cursor)
            self.stage.restart(scenes.Tunnel, self._state)
        elif button == buttons.B:
            self.stage.restart(scenes.Briefing, self._state)
        else:
            self._point_at((self._cursor + buttons.step(button)) % self._count)

    def draw(self, canvas: Canvas) -> None:
        opening = deal.opening(self._number, self._cursor)
        chrome.header(canvas, "LOADOUT", f"{self._cursor + 1}/{self._count}")
        view.draw_hand(canvas, opening, view.NO_SCRIPT, PAGE)
        canvas.text(f"Trace {table.trace(opening)}", WIDTH, PAGE + 1, FLUSH_RIGHT)
        canvas.text(f"Par {deal.par(self._number, self._cursor)}", WIDTH, 2 * PAGE + 1, FLUSH_RIGHT)
        chrome.lines(canvas, self._lines, 0, _TEXT_Y)
        chrome.footer(canvas, "Dive", "Back")
        canvas.text(icons.LEFT + " Hands " + icons.RIGHT, WIDTH // 2, chrome.FOOTER_Y, CENTRE)

    def _point_at(self, loadout: int) -> None:
        self._cursor = loadout
        self._lines = font.wrap(assets.text(f"dive.loadout.{self._number}", loadout), WIDTH)
