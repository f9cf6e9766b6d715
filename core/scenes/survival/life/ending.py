"""How a campaign ends, with the Guardian dead or everyone else, its story and its score."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.life import chronicle
from core.scenes.survival.parts import phrases
from core.scenes.survival.parts.screen import CampaignScreen
from core.survival import score
from core.survival.state import legacy, tables
from core.survival.state.fields import wipe
from core.survival.terms import actions, phases, tallies
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage

_SCORE_Y: Final = 6 * PAGE


class Ending(CampaignScreen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self._won = self.phase == phases.VICTORY
        self._told = not self._won
        score.record(stage.save.scores, self.game)
        legacy.meet(stage.save.scores, self.game, 0)
        session.untold = []  # the epilogue has its own words
        self.carry_on()

    def refresh(self) -> None:
        game = self.game
        if not self._told:
            self._told = True
            self.stage.open(scenes.Story, chronicle.epilogue(game))
            return
        self._lines = chronicle.lines(game, self._won)
        points, best = score.total(game), score.best(self.stage.save.scores, game.mode)
        self._score = phrases.say("finale.score").format(points)
        self._best = phrases.say("finale.best", 0 < best <= points).format(best)
        if not score.ranked(game):
            self._best = phrases.say("finale.unranked")

    def press(self, button: int) -> None:
        if button == buttons.B and self.game.tally(tallies.DEATHS):
            self.stage.open(scenes.Memorial, self.session)
        elif button == buttons.A and self._won:
            self.act(actions.CONTINUE)
        elif button == buttons.A:
            wipe(self.game.data)
            self.stage.restart(scenes.SurvivalMenu)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        title = phrases.say("finale.title", self._won)
        chrome.header(canvas, title, tables.name(tables.MODES, game.mode))
        chrome.lines(canvas, self._lines, 0, PAGE)
        canvas.text(self._score, 1, _SCORE_Y)
        canvas.text(self._best, WIDTH - 1, _SCORE_Y, FLUSH_RIGHT)
        canvas.fill(0, _SCORE_Y, WIDTH, PAGE, INVERT)
        memorial = "Memorial" if game.tally(tallies.DEATHS) else ""
        chrome.footer(canvas, phrases.say("finale.leave", self._won), memorial)
