"""The briefing: what has changed, then the roster and the law."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons
from core.dive import deal, table
from core.gfx import font, icons
from core.gfx.canvas import CENTRE, PAGE, WIDTH
from core.scenes.dive import cards
from core.stage import Scene
from core.ui import chrome
from core.ui.reader import Reader

if TYPE_CHECKING:
    from collections.abc import Iterable

    from core.gfx.canvas import Canvas
    from core.stage import Stage

_TEXT_Y: Final = 32


class Briefing(Scene):
    """Leads into the dive in `state`. From the pause menu (`is_reminder`), it only closes."""

    def __init__(self, stage: Stage, state: bytearray, is_reminder: bool = False) -> None:
        super().__init__(stage)
        self.state = state
        self.is_reminder = is_reminder
        self.number = table.dive(state)
        self.roster = deal.roster(self.number)
        self.cursor = len(self.roster)  # one past the last card is the law
        texts = [
            assets.text("dive.process", kind) + ": " + assets.text("dive.habit", kind)
            for kind in self.roster
        ]
        texts.append(assets.text("dive.law", self.number))
        self.texts = [font.wrap(text, WIDTH) for text in texts]
        if not is_reminder:
            self._tell_story()

    def resume(self, went_on: bool | None) -> None:
        if went_on:
            return
        stage = self.stage
        if self.state is stage.save.terminal or deal.is_endless(self.state):
            stage.restart("menu")
        else:
            # Nothing has been played or seen, so there is nothing to continue.
            deal.clear(self.state)
            stage.restart("dive.menu")

    def press(self, button: int) -> None:
        if way := buttons.step(button):
            self._point_at((self.cursor + way) % len(self.texts))
        elif self.is_reminder:
            self.stage.close()
        elif button == buttons.B:
            self._tell_story()
        else:
            self.stage.restart("dive.link", "dive.board", self.state)

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, "ROSTER", f"TRACE {table.trace(self.state)}")
        self._draw_cards(canvas, range(len(self.roster)))
        chrome.footer(canvas, "" if self.is_reminder else "Dive", "Back")
        canvas.text(icons.LEFT + " Cards " + icons.RIGHT, WIDTH // 2, chrome.FOOTER_Y, CENTRE)

    def _point_at(self, slot: int) -> None:
        changed = (self.cursor, slot)
        self.cursor = slot
        self.stage.repaint(lambda canvas: self._draw_cards(canvas, changed))

    def _draw_cards(self, canvas: Canvas, slots: Iterable[int]) -> None:
        """Draw some of the roster, and the words for the cursor's place."""
        for slot in slots:
            if slot < len(self.roster):
                draw = cards.draw_face if slot == self.cursor else cards.draw_quiet_face
                draw(canvas, self.roster[slot], cards.left(len(self.roster), slot), PAGE)
        canvas.clear(_TEXT_Y, chrome.FOOTER_Y - _TEXT_Y)
        chrome.lines(canvas, self.texts[self.cursor], 0, _TEXT_Y)

    def _tell_story(self) -> None:
        number = self.number
        title = f"DIVE {number}: " + assets.text("dive.title", number)
        portrait = assets.blob("dive.portrait." + assets.text("dive.poster", number))
        self.stage.open(
            Reader, title, assets.text("dive.story", number), portrait, "Roster", "Back"
        )


SCENE = Briefing
