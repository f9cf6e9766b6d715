"""A fight: the enemy, the three beats, what it will do on the third, and your answers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes
from core.scenes.survival.fight import choices, news, reading, view
from core.scenes.survival.fight.choices import COLUMNS
from core.scenes.survival.fight.sight import Sight
from core.scenes.survival.parts import hints, widgets
from core.scenes.survival.parts.screen import CampaignScreen
from core.survival.terms import events

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.fight.choices import Choice
    from core.scenes.survival.fight.news import Flash
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage
    from core.survival.state.forecast import Forecast

_FLASH_MS: Final = 550
_FIRST_GLIMPSE_MS: Final = 90
_SPEECH_MS: Final = 1900
_CALM: Final = (0, "", "", 0)


class Fight(CampaignScreen):
    """It tells its news by itself. A press cuts that short, and counts unless the view changes."""

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self.cursor = 0
        self._situation = ("", 0, 0)
        self.sight = Sight()
        self._flashes: list[Flash] = []
        self._flash: Flash = _CALM
        self.sight.line = widgets.say("fight.noise", self.game.noise)
        self._over = self._ready = self._unread = False
        self.carry_on()

    def carry_on(self) -> None:
        game, session = self.game, self.session
        happened = {event.kind: event.a for event in session.untold}
        won = events.WON in happened
        if events.THREAT in happened and not won and (pages := session.pages()):
            self.stage.open(scenes.Story, pages)  # all before it came
            return
        self._flashes += news.take(session)
        self._over = won or game.phase != self.phase
        self._ready = False
        if self._over:
            session.look_ahead()
            self.sight.choices = []
        if won or game.foes:
            reading.enemy(self.sight, game, happened[events.WON] if won else 0)
        reading.survivor(self.sight, game, session.turn())
        self._unread = not self._over
        if self._unread and not self._flashes:
            self._read_beat()
        self._tell_next()

    def refresh(self) -> None:
        self._ready = True
        self.hint(hints.FIGHT)

    def tick(self) -> None:
        if self._ready:
            super().tick()
        elif self._unread:
            self._read_beat()
            self.stage.after(self._flash_ms() - _FIRST_GLIMPSE_MS)
        else:
            self._tell_next()

    def _flash_ms(self) -> int:
        return _SPEECH_MS if self._flash[0] == news.SPEECH else _FLASH_MS

    def _tell_next(self) -> None:
        self._flash = self._flashes.pop(0) if self._flashes else _CALM
        kind, _, words, sound = self._flash
        if words:
            if kind != news.SPEECH:
                self.sight.line = words
            self.stage.play(sound)
            # A blow is shown at once, and the next moves are worked out while it sinks in.
            self.stage.after(_FIRST_GLIMPSE_MS if self._unread else self._flash_ms())
        elif self._over:
            self.stage.close()
        else:
            super().carry_on()

    def _read_beat(self) -> None:
        game, sight = self.game, self.sight
        self._unread = False
        reading.intent(sight, game)
        self._forecast: Forecast | None = None
        sight.choices = choices.lay_out(game)
        # The cursor stays put only while the moves under it mean the same.
        situation = sight.pictured, game.bar, game.actor.engaged
        if situation != self._situation:
            self._situation = situation
            self.cursor = choices.first(game, sight.choices)
        elif not sight.choices[self.cursor]:
            self.cursor -= 1
        self._explain()

    def _explain(self) -> None:
        _, _, _, action, arg = self._chosen()
        self._forecast = self.session.forecast(action, arg) if action != choices.MORE else None
        reading.move(self.sight, self.game, self._forecast)

    def press(self, button: int) -> None:
        telling = not self._ready
        if telling:
            if self._unread:
                self._read_beat()
            speaking = self._flash[0] == news.SPEECH
            if not speaking:
                # A form's speech is still to be heard.
                self._flashes = [flash for flash in self._flashes if flash[0] == news.SPEECH]
            self.stage.after(0)
            self._tell_next()
            if speaking or not self._ready:
                return
        if button == buttons.B:
            self.session.pause()
        elif button == buttons.A:
            self._choose()
        else:
            self._move(button, telling)

    def _choose(self) -> None:
        _, _, _, action, arg = self._chosen()
        if action == choices.MORE:
            self.stage.switch(scenes.More, self.session)
            return
        self.act(action, arg, self._forecast)

    def _chosen(self) -> Choice:
        choice = self.sight.choices[self.cursor]
        assert choice
        return choice

    def _move(self, button: int, redraw: bool) -> None:
        left_at, count = self.cursor, len(self.sight.choices)
        upright = button in (buttons.UP, buttons.DOWN)
        step = -1 if upright else buttons.step(button)
        self.cursor = (left_at + (COLUMNS if upright else step)) % count
        if not self.sight.choices[self.cursor]:
            self.cursor += step
        self._explain()
        if not redraw:
            self.stage.repaint(
                lambda canvas: view.move_cursor(canvas, self.sight, left_at, self.cursor)
            )

    def draw(self, canvas: Canvas) -> None:
        view.draw(canvas, self.sight, self._flash, self.cursor)
