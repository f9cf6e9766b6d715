"""A fight: the enemy, the three beats, what it will do on the third, and your answers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes
from core.gfx import font, icons
from core.gfx.canvas import CENTRE, ERASE, FLUSH_RIGHT, INVERSE, INVERT, LARGE, PAGE, WIDTH
from core.scenes.survival.fight import choices, news, notes
from core.scenes.survival.fight.choices import COLUMNS
from core.scenes.survival.parts import danger_words, hints, narration, widgets
from core.scenes.survival.parts.screen import CampaignScreen
from core.scenes.survival.parts.story import Story
from core.survival import rules
from core.survival.mechanics import intents
from core.survival.state import tables
from core.survival.terms import actions, events, fight_balance
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.fight.choices import Choice
    from core.scenes.survival.fight.news import Flash
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage

_X: Final = WIDTH - news.ROOM
_CHOICES_Y: Final = 5 * PAGE
_EDGES: Final = bytes((0, 59, 85, WIDTH))  # of the columns
_SNUG: Final = 8  # letters, past which a label of the last column needs all its room
_DIVIDER: Final = b"\xaa"
_FLASH_MS: Final = 550
_FIRST_GLIMPSE_MS: Final = 90
_SPEECH_MS: Final = 1900
_FADED: Final = 2
_CALM: Final = (0, "", "", 0)


class Fight(CampaignScreen):
    """It tells its news by itself. A press cuts that short, and counts unless the view changes."""

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self.cursor = 0
        self._situation = ("", 0, 0)
        self.choices: list[Choice | None] = []
        self._flashes: list[Flash] = []
        self._flash: Flash = _CALM
        self._line = widgets.say("fight.noise", self.game.noise)
        self._pictured = ""  # the name of the picture, which changes with a Guardian's form
        self._over = self._ready = self._unread = False
        self.carry_on()

    def carry_on(self) -> None:
        game, session = self.game, self.session
        happened = {event.kind: event.a for event in session.untold}
        won = events.WON in happened
        if events.THREAT in happened and not won and (pages := session.pages()):
            self.stage.open(Story, pages)  # all before it came
            return
        self._flashes += news.take(session)
        self._over = won or game.phase != self.phase
        self._ready = False
        if self._over:
            session.look_ahead()
        if won:  # the game may hold the next enemy by now
            self._read_enemy(happened[events.WON])
            self._pips = ""
        elif game.foes:
            self._read_enemy(game.enemy)
            self._read_strength()
        self._read_survivor()
        self._unread = not self._over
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
                self._line = words
            self.stage.play(sound)
            # A blow is shown at once, and the next moves are worked out while it sinks in.
            self.stage.after(_FIRST_GLIMPSE_MS if self._unread else self._flash_ms())
        elif self._over:
            self.stage.close()
        else:
            if self._unread:
                self._read_beat()
            super().carry_on()

    def _read_enemy(self, enemy: int) -> None:
        self._title, picture = narration.foe(self.game, enemy)
        if picture != self._pictured:
            self._pictured, self._picture = picture, widgets.picture(picture)

    def _read_strength(self) -> None:
        game = self.game
        if game.foes > 1:
            self._title += f" x{game.foes}"
        if game.buff:
            self._title = icons.STAR + self._title
        left, full = game.resolve, game.full_resolve
        room = WIDTH - 4 - font.width(self._title)
        pips = icons.DISC * left + icons.RING * (full - left)
        self._pips = widgets.fit(room, pips, f"{icons.DISC}{left}/{full}")

    def _read_survivor(self) -> None:
        survivor, turn = self.game.actor, self.session.turn()
        self._hurt = f"{icons.CROSS}{survivor.wounds}/{survivor.slots()}"
        means = f"{survivor.ap}AP Grit {survivor.grit}"
        short = f"{turn} {survivor.ap}AP G{survivor.grit}"
        room = news.ROOM - font.width(self._hurt) - 1
        self._means = widgets.fit(room, f"{turn} {means}".strip(), short.strip(), means)

    def _read_beat(self) -> None:
        game = self.game
        self._unread = False
        intent = intents.current(game)
        spent = min(game.tempo, fight_balance.BEATS - 1)
        beats = icons.FULL_BOX * spent + icons.EMPTY_BOX * (fight_balance.BEATS - 1 - spent)
        self._intent = f"{beats}{icons.SKULL} {tables.name(tables.INTENTS, intent)}"
        self._stance = (
            widgets.say("fight.stance", intents.guard(intent) > 0) if intents.guard(intent) else ""
        )
        if game.opening:
            self._stance = widgets.say("fight.open")
        self._looming = rules.looming(game)
        self.choices = []  # a small heap has no room for two sets of forecasts
        self.choices = choices.lay_out(game, tables.answer(intent))
        # The cursor stays put only while the moves under it mean the same.
        situation = self._pictured, game.bar, game.actor.engaged
        if situation != self._situation:
            self._situation = situation
            self.cursor = choices.first(game, self.choices)
        elif not self.choices[self.cursor]:
            self.cursor -= 1
        self._explain()

    def _explain(self) -> None:
        """Word the move under the cursor, and the third beat as that move would leave it."""
        forecast, falling = self._chosen()[2], None
        if forecast:
            self._note = notes.note(self.game, forecast, self._looming)
            falling = forecast.falling()
        else:
            self._note = widgets.say("fight.more").split("|")[1]
        foiling = forecast and forecast.action == actions.FOIL  # which always reaches the beat
        self._imminent = self.game.tempo == fight_balance.BEATS - 1 or bool(falling and not foiling)
        self._threat = danger_words.threat(self.game, falling or self._looming, news.ROOM)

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
        _, _, forecast, action, arg = self._chosen()
        if action == choices.MORE:
            self.stage.switch(scenes.More, self.session)
            return
        self.act(action, arg, forecast)

    def _chosen(self) -> Choice:
        choice = self.choices[self.cursor]
        assert choice
        return choice

    def _move(self, button: int, redraw: bool) -> None:
        left_at, count = self.cursor, len(self.choices)
        upright = button in (buttons.UP, buttons.DOWN)
        step = -1 if upright else buttons.step(button)
        self.cursor = (left_at + (COLUMNS if upright else step)) % count
        if not self.choices[self.cursor]:
            self.cursor += step
        self._explain()

        def paint(canvas: Canvas) -> None:
            self._invert(canvas, left_at)
            canvas.clear(chrome.FOOTER_Y, PAGE)
            canvas.fill(_X - 1, PAGE, WIDTH, 2 * PAGE, ERASE)
            self._draw_cursor(canvas)

        if not redraw:
            self.stage.repaint(paint)

    def draw(self, canvas: Canvas) -> None:
        kind, stamp, words, _ = self._flash
        canvas.text(self._title, 0, 0)
        canvas.text(self._pips, WIDTH, 0, FLUSH_RIGHT)
        self._draw_enemy(canvas, kind, stamp)
        if kind == news.SPEECH:
            chrome.lines(canvas, font.wrap(words, news.ROOM), _X, PAGE + 4)
            return
        canvas.text(self._line, _X, 3 * PAGE)
        canvas.text(self._means, _X, 4 * PAGE)
        canvas.text(self._hurt, WIDTH, 4 * PAGE, FLUSH_RIGHT)
        if kind == events.WOUNDED:
            canvas.fill(_X - 1, 3 * PAGE, WIDTH, 2 * PAGE, INVERT)
        if self._over or not self.choices:
            return
        for at, choice in enumerate(self.choices):
            if choice:
                self._draw_choice(canvas, at, choice[0], choice[1])
        for y in (_CHOICES_Y, _CHOICES_Y + PAGE):
            canvas.strip(_DIVIDER, _EDGES[2] + 1, y)
        self._draw_cursor(canvas)

    def _draw_choice(self, canvas: Canvas, at: int, label: str, odds: str) -> None:
        line, column = divmod(at, COLUMNS)
        y, right = _CHOICES_Y + line * PAGE, _EDGES[column + 1] - 2
        if odds:
            canvas.text(odds, right, y, FLUSH_RIGHT)
        if label:
            indent = 0 if not column else 2 if len(label) > _SNUG else 4
            canvas.text(label, _EDGES[column] + 1 + indent, y)

    def _draw_enemy(self, canvas: Canvas, kind: int, stamp: str) -> None:
        size = widgets.PICTURE_SIZE
        canvas.blit(self._picture, 0, PAGE)
        if kind == events.WON:
            widgets.veil(canvas, _FADED, PAGE, size)
        elif kind == events.HIT:
            canvas.fill(0, PAGE, size, size, INVERT)
            canvas.fill(0, 2 * PAGE, size, 2 * PAGE, ERASE)
            canvas.text(stamp, size // 2, 2 * PAGE, CENTRE | LARGE)
        elif stamp:
            canvas.text(f" {stamp} ", size // 2, 2 * PAGE, CENTRE | INVERSE)

    def _invert(self, canvas: Canvas, cursor: int) -> None:
        line, column = divmod(cursor, COLUMNS)
        x = _EDGES[column]
        canvas.fill(x, _CHOICES_Y + line * PAGE, _EDGES[column + 1] - x, PAGE, INVERT)

    def _draw_cursor(self, canvas: Canvas) -> None:
        """Draw all that depends on the move under the cursor."""
        canvas.text(self._intent, _X, PAGE, INVERSE * self._imminent)
        if self._stance:
            style = FLUSH_RIGHT | INVERSE * self.game.opening
            canvas.text(self._stance, WIDTH - 1, PAGE, style)
        canvas.text(self._threat, _X, 2 * PAGE)
        self._invert(canvas, self.cursor)
        canvas.text(self._note, 1, chrome.FOOTER_Y)
        canvas.fill(0, chrome.FOOTER_Y, WIDTH, PAGE, INVERT)
