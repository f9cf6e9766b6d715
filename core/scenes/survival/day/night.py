"""The dark in which a night or a Shift passes. The next screen tells what it brought."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import sounds
from core.gfx.canvas import CENTRE, PAGE, WIDTH
from core.scenes.survival.parts import widgets
from core.scenes.survival.parts.screen import Screen
from core.survival.terms import actions, night_steps, phases

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.session import Session
    from core.stage import Stage

_DUSK_MS: Final = 550
_STORM_MS: Final = 1300


class Night(Screen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self.carry_on()

    def refresh(self) -> None:
        storm = self.phase == phases.SHIFT
        under_way = self.game.night == (night_steps.RECALLED if storm else night_steps.FED)
        self._words = "" if under_way else widgets.say("dusk", storm)
        self.stage.after(1 if under_way else _STORM_MS if storm else _DUSK_MS)
        if not under_way:
            self.stage.play(sounds.RED if storm else sounds.NIGHT)

    def press(self, button: int) -> None:
        self.tick()

    def tick(self) -> None:
        self.session.play(actions.CONTINUE)
        self.carry_on()

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self._words, WIDTH // 2, 3 * PAGE + 4, CENTRE)


SCENE = Night
