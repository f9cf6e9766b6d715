"""The second page of a briefing: who is in the row, and under what law."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, buttons, scenes
from core.dive import deal, table
from core.gfx import font, icons
from core.gfx.canvas import CENTRE, WIDTH
from core.scenes.dive.parts import cards, lineup
from core.scenes.dive.parts.lineup import TEXT_Y
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from collections.abc import Iterable

    from core.gfx.canvas import Canvas
    from core.stage import Stage


class Roster(Scene):
    """Leads into the dive in `state`. From the pause menu (`is_reminder`), it only closes."""

    def __init__(self, stage: Stage, state: bytearray, is_reminder: bool = False) -> None:
        super().__init__(stage)
        self._state = state
        self._is_reminder = is_reminder
        self._kinds = deal.roster(table.dive(state))
        self._has_choice = not is_reminder and deal.loadouts(table.dive(state)) > 1
        self._point_at(len(self._kinds))

    def press(self, button: int) -> None:
        if way := buttons.step(button):
            left = self._cursor
            self._point_at((left + way) % (len(self._kinds) + 1))
            self.stage.repaint(lambda canvas: self._draw_cards(canvas, (left, self._cursor)))
        elif self._is_reminder or button == buttons.B:
            self.stage.close()
        elif self._has_choice:
            self.stage.open(scenes.Loadout, self._state)
        else:
            self.stage.restart(scenes.Tunnel, self._state)

    def draw(self, canvas: Canvas) -> None:
        trace = "" if self._has_choice else f"TRACE {table.trace(self._state)}"
        chrome.header(canvas, "ROSTER", trace)
        self._draw_cards(canvas, range(len(self._kinds)))
        a_does = "OK" if self._is_reminder else "Hand" if self._has_choice else "Dive"
        chrome.footer(canvas, a_does, "Back")
        canvas.text(icons.LEFT + " Cards " + icons.RIGHT, WIDTH // 2, chrome.FOOTER_Y, CENTRE)

    def _point_at(self, slot: int) -> None:
        """Explain a card of the roster. One past the last is the law."""
        self._cursor = slot
        if slot < len(self._kinds):
            kind = self._kinds[slot]
            text = assets.text("dive.process", kind) + ": " + assets.text("dive.habit", kind)
        else:
            text = assets.text("dive.law", table.dive(self._state))
        self._lines = font.wrap(text, WIDTH)

    def _draw_cards(self, canvas: Canvas, slots: Iterable[int]) -> None:
        """Draw some of the roster, and the words for the cursor's place."""
        for slot in slots:
            if slot < len(self._kinds):
                x = cards.left(len(self._kinds), slot)
                lineup.draw_card(canvas, self._kinds[slot], x, slot == self._cursor)
        canvas.clear(TEXT_Y, chrome.FOOTER_Y - TEXT_Y)
        chrome.lines(canvas, self._lines, 0, TEXT_Y)
