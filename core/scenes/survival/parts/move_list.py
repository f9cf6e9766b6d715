"""The list of moves that most screens are made of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, scenes
from core.gfx import font, icons
from core.gfx.canvas import PAGE, WIDTH
from core.scenes.survival.parts import danger_words, list_view, phrases, widgets
from core.scenes.survival.parts.row import Row
from core.scenes.survival.parts.screen import Screen
from core.survival import rules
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


_REFUSED: Final = 4  # the last rank of row that a cursor comes to
# Dear, and rarely the obvious next move: a cursor never comes to lie on these by itself.
_DELIBERATE: Final = (actions.HEAL, actions.JACK_IN, actions.OPEN_GATE, actions.DECOY)


class Panel(Screen):
    """A subclass's `refresh` sets the title and so on, then calls `show` with the rows."""

    news_lines = 2
    title = ""
    corner = ""
    picture = b""
    leads_to: object = None  # the scene that usually follows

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
        if forecast.opens:
            row.opens_check = True
        if forecast.refusal:
            row.refuse(forecast.refusal)
        elif not forecast.cautions:
            row.is_cleared = True
        elif forecast.is_dangerous():
            row.is_dangerous, row.mark = True, icons.SKULL
            row.note = danger_words.note(self.game, forecast)
        return row

    def row(self, at: int) -> Row:
        """Return a row, with its words."""
        return self.rows[at]

    def point(self, at: int) -> None:
        """Put the cursor on a row, and have the words of its screenful ready."""
        self.cursor = at
        for shown in list_view.shown(self.rows, at):
            self.row(shown)
        row = self.rows[at]
        if row.opens_check:
            self.stage.expect(scenes.CheckScreen)
        elif not isinstance(row.action, int):
            self.stage.expect(row.action)
        elif self.leads_to:
            self.stage.expect(self.leads_to)

    def show(self, rows: list[Row], prose: str = "") -> None:
        """Put up a list. The cursor stays on a move that is still open, or finds a safe one."""
        self.rows = rows
        chosen = self.session.chosen
        best = _REFUSED + 1
        for at, row in enumerate(rows):
            is_chosen = (row.action, row.arg) == chosen
            if is_chosen or best > 1:
                row = self.row(at)
                if row.refusal:
                    rank = _REFUSED
                elif is_chosen:
                    rank = 0
                else:
                    rank = 3 if row.is_dangerous else 2 if row.action in _DELIBERATE else 1
                if rank < best:
                    best, self.cursor = rank, at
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
            rows, left_at = self.rows, self.cursor
            self.point((left_at + buttons.step(button)) % len(rows))
            if self.news and self.explain(self.rows[self.cursor]):
                self.news = []

            def paint(canvas: Canvas) -> None:
                list_view.erase_cursor(canvas, rows, left_at, self.picture)
                self._draw_cursor(canvas)

            if (
                not veiled
                and list_view.shown(rows, left_at)[0] == list_view.shown(rows, self.cursor)[0]
            ):
                self.stage.repaint(paint)

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, self.title, self.corner)
        if self.picture:
            canvas.blit(self.picture, 0, PAGE)
            widgets.veil(canvas, self._veil, PAGE, widgets.PICTURE_SIZE)
        list_view.draw_rows(canvas, self.rows, self.cursor, self.picture)
        self._draw_cursor(canvas)

    def _draw_cursor(self, canvas: Canvas) -> None:
        text = self.explain(self.rows[self.cursor])
        prose = self.news or (font.wrap(text, WIDTH) if text else self.prose)
        list_view.draw_cursor(canvas, self.rows, self.cursor, self.picture, prose)


class CampaignPanel(Panel):
    """One that the GM table does not share. Its rows may be doors to other scenes."""

    session: Session
    game: Campaign
    gives_way = False  # to the scenes that it opens, since the session will bring it back

    def __init__(self, stage: Stage, session: Session, arg: int = 0) -> None:
        super().__init__(stage, session)

    def row(self, at: int) -> Row:
        """A move may be listed with no label. It is then worked out only if it comes into sight."""
        row = self.rows[at]
        if not row.label and isinstance(row.action, int):
            forecast = rules.forecast(self.game, row.action, row.arg)
            row = self.rows[at] = self.word(row.action, row.arg, forecast)
        return row

    def word(self, action: int, arg: int, forecast: Forecast) -> Row:
        """Return the row of such a move."""
        raise NotImplementedError

    def door(self, words: str, scene: int | Door, value: str = "") -> Row:
        """Return a row that opens a scene, or goes BACK. `words` names its "label|note"."""
        label, note = phrases.say(words).split("|")
        return Row(label, note, scene, 0, value)

    def choose(self, row: Row) -> None:
        if isinstance(row.action, int):
            super().choose(row)
        elif self.gives_way:
            self.session.door = row.action, row.arg
            self.session.look_ahead()
            self.stage.switch(row.action, self.session, row.arg)
        else:
            self.stage.open(row.action, self.session, row.arg)
