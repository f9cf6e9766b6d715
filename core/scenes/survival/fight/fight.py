"""A fight: the enemy, the three beats, what it will do on the third, and your answers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes
from core.scenes.survival.fight import choices, hand, news, outlook, reading, view
from core.scenes.survival.fight.sight import Sight
from core.scenes.survival.parts import hints
from core.scenes.survival.parts.screen import CampaignScreen
from core.survival import rules
from core.survival.mechanics import intents
from core.survival.state import columns
from core.survival.terms import events, intent_kinds, ranks, tallies

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.fight.news import Flash
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage

_FLASH_MS: Final = 550
_LAST_FLASH_MS: Final = 1100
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
        self._picked = 0  # a bit for each card that the player has put forward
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
        self.sight.line = ""
        self.teach()

    def teach(self) -> None:
        game = self.game
        reply = columns.INTENT_WEAKNESS[intents.current(game)] - intent_kinds.ANSWER
        is_told = self.hint(hints.GUARDIAN if game.rank() == ranks.GUARDIAN else hints.FIGHT)
        is_told = is_told or self.hint(hints.GUARDED + reply)
        if not is_told and self.sight.hand and game.tally(tallies.KILLS):
            self.hint(hints.HAND)

    def tick(self) -> None:
        if self._ready:
            super().tick()
        elif self._unread:
            self._read_beat()
            self.stage.after(self._flash_ms() - _FIRST_GLIMPSE_MS)
        else:
            self._tell_next()

    def _flash_ms(self) -> int:
        if self._flash[0] == news.SPEECH:
            return _SPEECH_MS
        return _FLASH_MS if self._flashes or self._over else _LAST_FLASH_MS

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
        self._picked = 0
        hand.read(sight, game)
        sight.choices = []  # a small heap has no room for two lists
        looming = rules.looming(game)
        foreseen = outlook.foresee(game, looming, 0)
        sight.choices = choices.lay_out(game, looming, 0, foreseen)
        # The cursor stays put only while the moves under it mean the same.
        situation = sight.pictured, game.bar, game.actor.engaged
        if situation != self._situation or self.cursor >= hand.FIRST:
            self._situation = situation
            self.cursor = choices.first(game, looming, sight.choices)
        elif not sight.choices[self.cursor]:
            self.cursor -= 1
        self._explain()

    def _explain(self) -> None:
        if self.cursor < hand.FIRST:
            self.sight.note = self.sight.choice(self.cursor).note
        else:
            self.sight.note = hand.note(self.game, self.cursor - hand.FIRST, self._picked)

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
        game, sight = self.game, self.sight
        action, arg = sight.choice(self.cursor).move
        if self.cursor >= hand.FIRST:
            self._picked ^= 1 << self.cursor - hand.FIRST
            looming, sight.choices = rules.looming(game), []
            foreseen = outlook.foresee(game, looming, self._picked)
            sight.choices = choices.lay_out(game, looming, self._picked, foreseen)
            self._explain()
        elif action == choices.MORE:
            self.stage.switch(scenes.More, self.session)
        else:
            self.act(action, arg)

    def _move(self, button: int, redraw: bool) -> None:
        left_at = self.cursor
        self.cursor = hand.moved(self.sight, self.game, left_at, button)
        self._explain()
        if not redraw:
            self.stage.repaint(
                lambda canvas: view.move_cursor(canvas, self.sight, left_at, self.cursor)
            )

    def draw(self, canvas: Canvas) -> None:
        view.draw(canvas, self.sight, self._flash, self.cursor)
