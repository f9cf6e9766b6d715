"""Stops the game until the handheld has reached the next player."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, sounds
from core.gfx.canvas import CENTRE, LARGE, PAGE, WIDTH
from core.scenes.survival.parts import phrases
from core.scenes.survival.party import faces
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage
    from core.survival.state.survivor import Survivor

_PORTRAIT_X: Final = 20
_WORDS_X: Final = 52


class Handover(Scene):
    def __init__(self, stage: Stage, survivor: Survivor, first_day: bool) -> None:
        super().__init__(stage)
        self._portrait = faces.portrait(survivor)
        self._name = faces.name(survivor)
        self._vitals = f"{survivor.ap} AP  " + faces.vitals(survivor)
        self._tip = phrases.say("party.tip") if first_day else ""
        stage.play(sounds.BEAT_TWO)

    def press(self, button: int) -> None:
        if button >= buttons.A:
            self.stage.close()

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(self._portrait, _PORTRAIT_X, PAGE)
        canvas.text(phrases.say("party.handover"), _WORDS_X, PAGE)
        canvas.text(self._name, _WORDS_X, 2 * PAGE, LARGE)
        chrome.lines(canvas, [self._vitals, self._tip], WIDTH // 2, 4 * PAGE + 4, CENTRE)
        chrome.footer(canvas, "Ready")
