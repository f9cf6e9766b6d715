"""A night and its morning on one screen, which passes by itself. Any press hurries it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import sounds
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, PAGE, WIDTH
from core.scenes.survival.parts import phrases, widgets
from core.scenes.survival.parts.screen import CampaignScreen
from core.survival.mechanics import larder
from core.survival.state import hunter
from core.survival.terms import actions, balance, events, night_steps, phases
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage
    from core.survival.state.campaign import Campaign

DREAMS: Final = 13

_NIGHT_MS: Final = 2200
_STORM_MS: Final = 1300


def _omen(game: Campaign) -> str:
    """Return how near the hunter has come, or else a dream."""
    if game.foes:
        return phrases.say("omen.here")
    if nights := hunter.nights_to_base(game):
        return phrases.counted("omen.coming", nights).format(nights)
    return phrases.say("dream", game.day % DREAMS)


class Night(CampaignScreen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self._lines: list[str] = []
        self.carry_on()

    def refresh(self) -> None:
        game = self.game
        self.stage.after(1)
        if self.phase == phases.SHIFT and game.night != night_steps.RECALLED:
            self.stage.play(sounds.RED)
            self.stage.after(_STORM_MS)

    def press(self, button: int) -> None:
        self.tick()

    def tick(self) -> None:
        game, session = self.game, self.session
        if self._lines:
            self.stage.close()
            return
        day = game.weekday
        session.play(actions.CONTINUE)
        if game.weekday == day:  # the Shift or hunger has something to tell first
            self.carry_on()
            return
        eaten = sum([event.a for event in session.untold if event.kind == events.ATE])
        left = balance.WEEK - 1 - game.weekday
        when = "later" if left > 1 else "tomorrow" if left else "tonight"
        self._lines = [
            _omen(game),
            phrases.say("meal").format(eaten, larder.total(game)) if eaten else "",
            phrases.say("countdown." + when).format(left),
        ]
        self.stage.play(sounds.NIGHT)
        self.stage.after(_NIGHT_MS)

    def draw(self, canvas: Canvas) -> None:
        if self._lines:
            canvas.blit(widgets.picture("night"), 0, 0)
            chrome.lines(canvas, self._lines, WIDTH // 2, widgets.PICTURE_SIZE, CENTRE)
            canvas.text(f"Day {self.game.day}", WIDTH, chrome.FOOTER_Y, FLUSH_RIGHT)
        elif self.phase == phases.SHIFT:
            canvas.text(phrases.say("dusk"), WIDTH // 2, 3 * PAGE + 4, CENTRE)
