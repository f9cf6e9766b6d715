"""The list of moves that most screens are made of.

Under the title stand up to four rows, with a picture to their left. Then come two lines of prose,
and last a line about the row under the cursor: what it does, or why it cannot be done.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons
from core.gfx import font, icons
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.parts import danger_words, widgets
from core.scenes.survival.parts.row import Row
from core.scenes.survival.parts.screen import Screen
from core.survival.terms import actions, changes
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.contracts import Sitting
    from core.scenes.survival.parts.row import Door
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast

PROSE_Y: Final = 5 * PAGE

_REFUSED: Final = 4  # the last rank of row that a cursor comes to
_RIGHT: Final = WIDTH - 3  # the scroll bar takes the rest
# Dear, and rarely the obvious next move: a cursor never comes to lie on these by itself.
_DELIBERATE: Final = (actions.HEAL, actions.JACK_IN, actions.OPEN_GATE)


class Panel(Screen):
    """A subclass's `refresh` sets the title and so on, then calls `show` with the rows."""

    news_lines = 2
    top = PAGE
    title = ""
    corner = ""
    picture = b""

    def __init__(self, stage: Stage, session: Sitting) -> None:
        super().__init__(stage, session)
        self.rows: list[Row] = []
        self.prose: list[str] = []
        self.cursor = 0
        self._veil = 0
        self.carry_on()

    def offer(
        self, label: str, note: str, action: int, arg: int = 0, forecast: Forecast | None = None
    ) -> Row:
        """Return the row of a move, with its AP, and with its refusal or danger for a note."""
        forecast = forecast or self.session.forecast(action, arg)
        ap = forecast.price.amount(changes.LOSE_AP, self.game.seat)
        row = Row(label, note, action, arg, f"{ap}AP" if ap else "")
        if forecast.refusal:
            row.refuse(forecast.refusal)
        elif not forecast.cautions:
            row.is_cleared = True
        elif forecast.is_dangerous():
            row.is_dangerous, row.mark = True, icons.SKULL
            row.note = danger_words.note(self.game, forecast)
        return row

    def show(self, rows: list[Row], prose: str = "") -> None:
        """Put up a list. The cursor stays on a move that is still open, or finds a safe one."""
        chosen = self.session.chosen
        best = _REFUSED + 1
        for index, row in enumerate(rows):
            if row.refusal:
                rank = _REFUSED
            elif (row.action, row.arg) == chosen:
                rank = 0
            else:
                rank = 3 if row.is_dangerous else 2 if row.action in _DELIBERATE else 1
            if rank < best:
                best, self.cursor = rank, index
        self.rows = rows
        self.prose = font.wrap(prose, WIDTH)

    def unveil(self) -> None:
        """Bring the picture out of the dark."""
        self._veil = widgets.VEIL_STEPS + 1
        self.tick()

    def tick(self) -> None:
        if not self._veil:
            super().tick()
            return
        self._veil -= 1
        if self._veil:
            self.stage.after(widgets.VEIL_MS)

    def choose(self, row: Row) -> None:
        """Answer A."""
        if not (row.action and isinstance(row.action, int)):
            self.back()
        elif row.is_cleared:
            self.session.play(row.action, row.arg)
            self.follow(row.action)
        else:
            self.act(row.action, row.arg)

    def back(self) -> None:
        """Answer B."""
        self.stage.close()

    def explain(self, row: Row) -> str:
        """Return prose that changes with the cursor, if the screen has such."""
        return ""

    def press(self, button: int) -> None:
        veiled, self._veil = self._veil, 0
        if veiled:
            self.stage.after(0)
        if button == buttons.B:
            self.back()
        elif button == buttons.A:
            row = self.rows[self.cursor]
            self.session.chosen = row.action, row.arg
            self.choose(row)
        else:
            left_at = self.cursor
            self.cursor = (left_at + buttons.step(button)) % len(self.rows)
            if self.news and self.explain(self.rows[self.cursor]):
                self.news = []

            def paint(canvas: Canvas) -> None:
                self._invert(canvas, left_at)
                canvas.clear(PROSE_Y, 3 * PAGE)
                self._draw_cursor(canvas)

            if not veiled and self._first(left_at) == self._first(self.cursor):
                self.stage.repaint(paint)

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, self.title, self.corner)
        if self.picture:
            canvas.blit(self.picture, 0, PAGE)
            widgets.veil(canvas, self._veil, PAGE, widgets.PICTURE_SIZE)
        first, y, x = self._first(self.cursor), self.top, self._left() + 2
        height = PROSE_Y - y
        for row in self.rows[first : first + height // PAGE]:
            canvas.text(row.label, x, y)
            if value := row.mark + row.value:
                canvas.text(value, _RIGHT - 1, y, FLUSH_RIGHT)
            y += PAGE
        count = len(self.rows) * PAGE
        if count > height:
            top = self.top + first * PAGE * height // count
            canvas.fill(WIDTH - 2, top, 2, height * height // count)
        self._draw_cursor(canvas)

    def draw_prose(self, canvas: Canvas) -> None:
        """Draw the two lines under the list."""
        text = self.explain(self.rows[self.cursor])
        lines = self.news or (font.wrap(text, WIDTH) if text else self.prose)
        chrome.lines(canvas, lines, 0, PROSE_Y)

    def _first(self, cursor: int) -> int:
        """The list moves a screenful at a time, and its last screenful is a full one."""
        shown = (PROSE_Y - self.top) // PAGE
        return max(0, min(cursor - cursor % shown, len(self.rows) - shown))

    def _left(self) -> int:
        return self.picture[0] + 2 if self.picture else 0

    def _invert(self, canvas: Canvas, cursor: int) -> None:
        x, y = self._left(), self.top + (cursor - self._first(cursor)) * PAGE
        canvas.fill(x, y, _RIGHT - x, PAGE, INVERT)

    def _draw_cursor(self, canvas: Canvas) -> None:
        self._invert(canvas, self.cursor)
        self.draw_prose(canvas)
        row = self.rows[self.cursor]
        canvas.text(row.note, 1, chrome.FOOTER_Y)
        canvas.fill(0, chrome.FOOTER_Y, WIDTH, PAGE, INVERT)


class CampaignPanel(Panel):
    """One that the GM table does not share. Its rows may be doors to other scenes."""

    session: Session
    game: Campaign
    gives_way = False  # to the scenes that it opens, since the session will bring it back

    def __init__(self, stage: Stage, session: Session, arg: int = 0) -> None:
        super().__init__(stage, session)

    def door(self, words: str, scene: int | Door, value: str = "") -> Row:
        """Return a row that opens a scene, or goes BACK. `words` names its "label|note"."""
        label, note = widgets.say(words).split("|")
        return Row(label, note, scene, 0, value)

    def choose(self, row: Row) -> None:
        if isinstance(row.action, int):
            super().choose(row)
        elif self.gives_way:
            self.session.door = row.action, row.arg
            self.stage.switch(row.action, self.session, row.arg)
        else:
            self.stage.open(row.action, self.session, row.arg)
