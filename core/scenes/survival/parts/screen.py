"""What every screen that makes moves has in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes, sounds
from core.gfx import font
from core.gfx.canvas import WIDTH
from core.stage import Scene
from core.survival.terms import events

if TYPE_CHECKING:
    from core.scenes.survival.parts.contracts import Sitting
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast

_HINT_MS: Final = 250  # a glimpse of the screen first


class Screen(Scene):
    """Belongs to the phase in which it opened. It tells what has happened, then shows itself.

    A subclass reads the state in `refresh`, and ends its constructor with `carry_on`.
    """

    news_lines = 0  # room for small events, which then need no page of their own
    _is_teaching = False

    def __init__(self, stage: Stage, session: Sitting) -> None:
        super().__init__(stage)
        self.session = session
        self.game = session.game
        self.phase = self.game.phase
        self.news: list[str] = []
        self._asked: tuple[int, int, Forecast] | None = None

    def refresh(self) -> None:
        """Read what the screen shows from the state."""

    def teach(self) -> None:
        """Pick a `hint`, if one is due. A `refresh` ends with this, and so does each hint."""

    def act(self, action: int, arg: int = 0, forecast: Forecast | None = None) -> None:
        """Make a move, unless it is refused, or dangerous and the player thinks better of it."""
        forecast = forecast or self.session.forecast(action, arg)
        if forecast.refusal:
            self.stage.play(sounds.REFUSE)
        elif forecast.cautions and not forecast.opens:
            self._asked = action, arg, forecast
            self.stage.open(scenes.Question, self.game, forecast)
        else:
            self.session.play(action, arg)
            self.follow(action, forecast)

    def follow(self, action: int, forecast: Forecast | None = None) -> None:
        """Go on from a move that has just been made."""
        self.stage.stay()

    def turn_card(self, forecast: Forecast | None) -> None:
        """Give way to the card that the move drew, if it drew one."""
        for event in self.session.untold:
            if event.kind == events.CHECKED and event.b and forecast:
                self.stage.switch(scenes.Reveal, event, forecast)

    def resume(self, result: object) -> None:
        asked, self._asked = self._asked, None
        if asked and result:
            self.session.play(asked[0], asked[1])
            self.follow(asked[0], asked[2])
        elif self._is_teaching:  # so nothing has changed
            self._is_teaching = False
            self.teach()
        else:
            self.carry_on()

    def carry_on(self) -> None:
        """Close if the phase has moved on. If not, tell what has happened, then refresh."""
        session = self.session
        if self.game.phase != self.phase:
            self.stage.close()
            return
        if pages := session.pages():
            small = len(pages) == 1 and not pages[0].picture
            self.news = font.wrap(pages[0].text.replace("\n", " "), WIDTH) if small else []
            if not 0 < len(self.news) <= self.news_lines:
                self.news = []
                self.stage.open(scenes.Story, pages)
                return
            self.stage.play(pages[0].sound)
        if session.interrupt():
            self.news = []  # it was for whoever held the device
        else:
            self.refresh()

    def hint(self, number: int) -> bool:
        """Lay one of `hints` over the screen in a moment, if it has never been shown."""
        if not self.session.is_new(number):
            return False
        self._hint = number
        self.stage.after(_HINT_MS)
        return True

    def tick(self) -> None:
        if self.session.is_new(self._hint, True):
            self._is_teaching = True
            self.stage.open(scenes.Hint, assets.text("survival.hint", self._hint))


class CampaignScreen(Screen):
    """One that the GM table does not share."""

    session: Session
    game: Campaign
