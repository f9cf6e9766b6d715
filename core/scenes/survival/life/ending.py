"""How a campaign ends, with the Guardian dead or everyone else, its story and its score."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes, sounds
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.life import chronicle
from core.scenes.survival.parts import widgets
from core.scenes.survival.parts.page import Page
from core.scenes.survival.parts.screen import CampaignScreen
from core.survival import score
from core.survival.state import encounter_rows, tables
from core.survival.state.fields import wipe
from core.survival.terms import actions, events, phases, tallies
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage

_CACHE: Final = (events.VICTORY, events.FOUND)
_SCORE_Y: Final = 6 * PAGE


class Ending(CampaignScreen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self._won = self.phase == phases.VICTORY
        self._told = not self._won
        score.record(stage.save.scores, self.game)
        # The Loot Cache is opened after the ending, not in the middle of it.
        self._cache = [event for event in session.untold if event.kind in _CACHE]
        session.untold = []  # the epilogue has its own words for the Guardian's death
        self.carry_on()

    def refresh(self) -> None:
        game = self.game
        if not self._told:
            self._told = True
            cut = widgets.say("finale.cut").format(tables.name(tables.NAMES, game.actor.name))
            truth = encounter_rows.epilogue(game.epilogue) or widgets.say("finale.unknown")
            last = Page("", "victory", widgets.say("finale.morning") + "\n" + truth, sounds.VICTORY)
            self.stage.open(scenes.Story, [Page("", "gateway", cut), last])
            return
        self._lines = chronicle.lines(game, self._won)
        points, best = score.total(game), score.best(self.stage.save.scores, game.mode)
        self._score = widgets.say("finale.score").format(points)
        self._best = widgets.say("finale.best", 0 < best <= points).format(best)
        if not score.ranked(game):
            self._best = widgets.say("finale.unranked")

    def press(self, button: int) -> None:
        if button == buttons.B and self.game.tally(tallies.DEATHS):
            self.stage.open(scenes.Memorial, self.session)
        elif button == buttons.A and self._won:
            self.session.untold += self._cache
            self.act(actions.CONTINUE)
        elif button == buttons.A:
            wipe(self.game.data)
            self.stage.restart(scenes.SurvivalMenu)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        title = widgets.say("finale.title", self._won)
        chrome.header(canvas, title, tables.name(tables.MODES, game.mode))
        chrome.lines(canvas, self._lines, 0, PAGE)
        canvas.text(self._score, 1, _SCORE_Y)
        canvas.text(self._best, WIDTH - 1, _SCORE_Y, FLUSH_RIGHT)
        canvas.fill(0, _SCORE_Y, WIDTH, PAGE, INVERT)
        memorial = "Memorial" if game.tally(tallies.DEATHS) else ""
        chrome.footer(canvas, widgets.say("finale.leave", self._won), memorial)
