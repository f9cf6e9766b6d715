"""The choice of two rosters for the next row."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes
from core.descent import depths, layout, path, run, score
from core.dive import deal, names, progress, table
from core.gfx import icons
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.stage import Scene
from core.ui import chrome
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_PANEL_HEIGHT: Final = 3 * PAGE
_GLYPH_PITCH: Final = 16
_WELCOME: Final = names.GAP  # its bit among the processes that have been met


class Fork(Scene):
    """A leads to the roster's page, by way of a page for each new process, and its rule's."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._state = state = stage.save.descent
        self.cursor = state[layout.IS_RISKY]
        self._offers = [path.offer(state, False), path.offer(state, True)]
        self._is_entering = self._has_read_rule = False
        self._lesson = 0  # that the open page offers
        depth = run.depth(state)
        if depth:
            is_first = not run.has_gone_deeper(state)
            if run.welcome(state):
                words = assets.text("descent.depth.welcome", depth)
                words += "\f" + assets.text("descent.welcome", True) if is_first else ""
                title = f"DEPTH {depth}: " + assets.text("descent.depth.name", depth)
                carry = depths.get(depth, depths.CARRY)
                stage.open(Reader, title, words.format(carry), b"", "Begin", "Skip")
        elif run.meet(state, _WELCOME):
            stage.open(Reader, "THE DESCENT", assets.text("descent.welcome"), b"", "Begin", "Skip")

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
        for kind in deal.roster(table.dive(self._state)):
            if run.meet(self._state, kind) and not self._was_in_a_won_dive(kind):
                name = assets.text("dive.process", kind)
                portrait = assets.blob("dive.portrait." + name.lower())
                habit = assets.text("descent.introduction", kind)
                self._lesson = assets.blob("descent.lessons")[kind]
                a_does, b_does = ("Lesson", "Skip it") if self._lesson else ("OK", "Back")
                self.stage.open(Reader, "NEW: " + name, habit, portrait, a_does, b_does)
                return
        rule = table.rule(self._state)
        if rule > names.RESTLESS and not self._has_read_rule:
            self._has_read_rule = True
            topic = assets.text("descent.rule", rule)
            page, portrait = (
                assets.text("dive.codex." + topic),
                assets.blob("dive.portrait." + topic),
            )
            self.stage.open(Reader, "RULE: " + topic.upper(), page, portrait, "OK", "Back")
        else:
            self.stage.open(scenes.DiveRoster, self._state)

    def _was_in_a_won_dive(self, kind: int) -> bool:
        kept = self.stage.save.progress
        topic = assets.text("dive.process", kind).lower()
        return any(
            progress.wins(kept, dive) and topic in assets.text("dive.topics", dive).split()
            for dive in range(1, progress.unlocked(kept) + 1)
        )
