"""The Chance Draw: a card turns over, and the screen moves on by itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import sounds
from core.gfx.canvas import CENTRE, LARGE, PAGE
from core.scenes.survival.parts import captions, phrases, widgets
from core.stage import Scene
from core.survival.state import cards

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage
    from core.survival.state.forecast import Forecast
    from core.survival.state.survivor import Event

_FACE_DOWN_MS: Final = 380
_FACE_UP_MS: Final = 1100
_CARD_X: Final = 4
_CARD_MIDDLE: Final = _CARD_X + 17
_WORDS_MIDDLE: Final = 85
_TWO: Final = 2
_ACE: Final = 14


class Reveal(Scene):
    """Any press hurries it."""

    def __init__(self, stage: Stage, checked: Event, forecast: Forecast) -> None:
        super().__init__(stage)
        self._won, self._card = checked.a, checked.b
        self._target = forecast.tn
        self._total, self._luck = forecast.total, forecast.luck
        self._turned = False
        self._sides = widgets.picture("card.back"), widgets.picture("card.front")
        stage.play(sounds.BEAT_ONE)
        stage.after(_FACE_DOWN_MS)

    def press(self, button: int) -> None:
        self.tick()

    def tick(self) -> None:
        if self._turned:
            self.stage.close()
            return
        self._turned = True
        self.stage.play(sounds.SUCCESS if self._won else sounds.FAILURE)
        self.stage.after(_FACE_UP_MS)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(self._sides[self._turned], _CARD_X, PAGE)
        canvas.text(f"Need {self._target}", _WORDS_MIDDLE, PAGE, CENTRE)
        sum_ = self._sum("?")
        if self._turned:
            card, value = self._card, cards.value(self._card)
            canvas.text(captions.rank(card), _CARD_MIDDLE, 2 * PAGE, CENTRE | LARGE)
            canvas.text(captions.SUITS[cards.suit(card)], _CARD_MIDDLE, 4 * PAGE, CENTRE | LARGE)
            canvas.text(phrases.say("verdict", self._won), _WORDS_MIDDLE, 5 * PAGE, CENTRE | LARGE)
            sum_ = self._sum(str(value))
            if self._total or self._luck:
                sum_ += f" = {self._total + value + self._luck}"
            if value in (_TWO, _ACE):
                sum_ = phrases.say("fate", value == _ACE)
        canvas.text(sum_, _WORDS_MIDDLE, 3 * PAGE, CENTRE)

    def _sum(self, drawn: str) -> str:
        terms = f"{self._total} + {drawn}" if self._total else drawn
        if self._luck:
            terms += (" + " if self._luck > 0 else " - ") + str(abs(self._luck))
        return terms
