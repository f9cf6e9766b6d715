"""The choice of two rosters for the next row."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes
from core.descent import layout, path, run, score
from core.dive import deal, names, table
from core.gfx import icons
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.descent import introductions
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_PANEL_HEIGHT: Final = 3 * PAGE
_GLYPH_PITCH: Final = 16


class Fork(Scene):
    """A leads to the roster's page, by way of a page for each new process, and its rule's."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._state = state = stage.save.descent
        self.cursor = state[layout.IS_RISKY]
        self._offers = [path.offer(state, False), path.offer(state, True)]
        self._is_entering = self._has_read_rule = False
        self._lesson = 0  # that the open page offers
        introductions.welcome(stage, state)

    def press(self, button: int) -> None:
        if button == buttons.A:
            run.choose(self._state, self.cursor)
            self._has_read_rule = False
            self._enter()
        elif button == buttons.B:
            self.stage.restart(scenes.DescentMenu)
        else:
            self.cursor = 1 - self.cursor
            self.stage.repaint(
                lambda canvas: canvas.fill(0, PAGE, WIDTH, 2 * _PANEL_HEIGHT, INVERT)
            )

    def resume(self, agreed: bool | None) -> None:
        lesson, self._lesson = self._lesson, 0
        if agreed and lesson:
            self.stage.restart(scenes.School, lesson)
        elif lesson or (agreed and self._is_entering):
            self._enter()

    def draw(self, canvas: Canvas) -> None:
        state = self._state
        cleared = run.cleared(state)
        corner = f"{run.points(state)} pts {icons.DOT} {state[layout.RAM]} RAM"
        chrome.header(canvas, f"ROW {cleared + 1}", corner)
        for is_risky, roster in enumerate(self._offers):
            self._draw_offer(canvas, roster, is_risky)
        canvas.fill(0, PAGE + self.cursor * _PANEL_HEIGHT, WIDTH, _PANEL_HEIGHT, INVERT)
        chrome.footer(canvas, "Look", "Menu")
        ahead = icons.RING * (run.rows(state) - 1 - cleared)
        canvas.text(icons.DISC * cleared + icons.DOWN + ahead, WIDTH // 2, chrome.FOOTER_Y, CENTRE)

    def _draw_offer(self, canvas: Canvas, roster: int, is_risky: int) -> None:
        state = self._state
        level = path.level(state, is_risky)
        y = PAGE + is_risky * _PANEL_HEIGHT
        canvas.text(assets.text("dive.title", roster), 2, y)
        time = f"{icons.HOURGLASS}{run.cycles_brought(state, is_risky)}  " * (run.depth(state) > 0)
        canvas.text(time + icons.SKULL * level, WIDTH - 1, y, FLUSH_RIGHT)
        for slot, kind in enumerate(deal.roster(roster)):
            canvas.blit(assets.blob("descent.glyph", kind), slot * _GLYPH_PITCH, y + PAGE)
        canvas.text(f"{score.pay(level)} RAM", WIDTH - 1, y + PAGE, FLUSH_RIGHT)
        points = score.bounty(state, roster, level)
        canvas.text(f"{points} pts", WIDTH - 1, y + 2 * PAGE, FLUSH_RIGHT)

    def _enter(self) -> None:
        self._is_entering = True
        rule = table.rule(self._state)
        if kind := introductions.stranger(self.stage, self._state):
            self._lesson = introductions.process(self.stage, kind)
        elif rule > names.RESTLESS and not self._has_read_rule:
            self._has_read_rule = True
            introductions.rule(self.stage, rule)
        else:
            self.stage.open(scenes.DiveRoster, self._state)
