"""The survivors side by side, for picking one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, sounds
from core.gfx import icons
from core.gfx.canvas import CENTRE, FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.party import faces
from core.stage import Scene
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import sizes
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage
    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Survivor

_PITCH: Final = WIDTH // sizes.MOST_SEATS
_NAME_Y: Final = 4 * PAGE
_DETAIL_Y: Final = 6 * PAGE


class Roster(Scene):
    """A subclass calls `line_up`, and overrides `offer` and `choose`."""

    title = ""
    corner = ""
    b_does = ""

    def __init__(self, stage: Stage, table: Table) -> None:
        super().__init__(stage)
        self.table = table
        self.cursor = 0

    def line_up(self, choices: list[Survivor]) -> None:
        """Read the survivors. The cursor visits only `choices`."""
        self.choices = choices
        self._columns = [
            (faces.portrait(one), faces.name(one), self.caption(one))
            if one.name
            else (faces.portrait(one), icons.SKULL, "")
            for one in self.table.survivors
        ]

    def caption(self, survivor: Survivor) -> str:
        """Return the word under a name."""
        return f"{survivor.ap}AP"

    def aside(self, survivor: Survivor) -> str:
        """Return the word that follows the vitals."""
        ailments = bits(survivor.status)
        return tables.name(tables.STATUSES, ailments[-1]) if ailments else ""

    def offer(self, survivor: Survivor) -> tuple[bool, str]:
        """Return whether A can choose a survivor, and what it would do or why not."""
        raise NotImplementedError

    def choose(self, survivor: Survivor) -> None:
        """Answer A."""
        raise NotImplementedError

    def back(self) -> None:
        """Answer B."""
        self.stage.close()

    def press(self, button: int) -> None:
        survivor = self.choices[self.cursor]
        if button == buttons.B:
            self.back()
        elif button != buttons.A:
            self.cursor = (self.cursor + buttons.step(button)) % len(self.choices)

            def paint(canvas: Canvas) -> None:
                self._invert(canvas, survivor)
                canvas.clear(_DETAIL_Y, 2 * PAGE)
                self._draw_cursor(canvas)

            self.stage.repaint(paint)
        elif self.offer(survivor)[0]:
            self.choose(survivor)
        else:
            self.stage.play(sounds.REFUSE)

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, self.title, self.corner)
        for seat, (portrait, name, caption) in enumerate(self._columns):
            middle = self._left(seat) + _PITCH // 2
            canvas.blit(portrait, middle - portrait[0] // 2, PAGE)
            chrome.lines(canvas, [name, caption], middle, _NAME_Y, CENTRE)
        self._draw_cursor(canvas)

    def _left(self, seat: int) -> int:
        return (WIDTH - _PITCH * len(self._columns)) // 2 + seat * _PITCH

    def _invert(self, canvas: Canvas, survivor: Survivor) -> None:
        canvas.fill(self._left(survivor.seat), _NAME_Y, _PITCH, 2 * PAGE, INVERT)

    def _draw_cursor(self, canvas: Canvas) -> None:
        survivor = self.choices[self.cursor]
        self._invert(canvas, survivor)
        canvas.text(faces.vitals(survivor), 0, _DETAIL_Y)
        canvas.text(self.aside(survivor), WIDTH, _DETAIL_Y, FLUSH_RIGHT)
        canvas.text(self.offer(survivor)[1], 0, chrome.FOOTER_Y)
        canvas.text(
            (icons.BUTTON_B + " " + self.b_does).strip(), WIDTH, chrome.FOOTER_Y, FLUSH_RIGHT
        )
