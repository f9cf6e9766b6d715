"""What came of a choice, on one screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, sounds
from core.gfx import font, icons
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.parts import change_words
from core.stage import Scene
from core.survival.state import tables
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import changes, events
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage

_LINES: Final = 6
_NEWS_FOR_LATER: Final = (
    events.THREAT,
    events.BLOCKED,
    events.DIED,
    events.COLLAPSED,
    events.BROKE,
    events.GOT_PART,
)


class Aftermath(Scene):
    """Takes the choice's events out of those that the session has yet to tell."""

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        untold = session.untold
        session.chosen = None
        session.untold = [event for event in untold if event.kind in _NEWS_FOR_LATER]
        choice = [event for event in untold if event.kind == events.CHOSE][-1]
        encounter, branch = Encounter(choice.a), choice.b
        option = encounter.option(branch >> 1)
        outcome = option.failure if branch & 1 else option.success
        befell = [(event.a, event.b) for event in untold if event.kind == events.BEFELL]
        gains = []  # a table and a row, for each thing that the player has yet to read about
        overflow = []
        for kind, _, a, b in untold:
            if kind == events.BEFELL and a in (changes.AUGMENT, changes.KNACK):
                gains.append((tables.KNACKS if a == changes.KNACK else tables.AUGMENTS, b))
            elif kind in (events.FOUND, events.TOOK):
                gains.append((tables.ITEMS, a))
            if kind in (events.FOUND, events.TOOK, events.SUPPLIED) and b == events.ON_GROUND:
                overflow = [assets.text("encounter.no_room")]
        self._title = encounter.name
        self._tale = outcome.tale.split("\n")
        self._summary = change_words.listed([one for one in befell if one[0] != changes.LATER])
        names = ", ".join([tables.name(*gain) for gain in gains])
        self._notes = (font.wrap(names, WIDTH) if names else []) + overflow
        if len(gains) == 1:
            explained = font.wrap(names + ": " + tables.about(*gains[0]), WIDTH) + overflow
            if len(self._tale + explained) <= _LINES:
                self._notes = explained
        hurt = changes.WOUND in [kind for kind, _ in befell]
        stage.play(sounds.WOUND if hurt else sounds.FIND if gains else sounds.CONFIRM)

    def press(self, button: int) -> None:
        if button >= buttons.A:
            self.stage.close()

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, self._title)
        chrome.lines(canvas, self._tale, 0, PAGE if self._notes else 2 * PAGE)
        chrome.lines(canvas, self._notes, 0, chrome.FOOTER_Y - PAGE * len(self._notes))
        canvas.text(self._summary, 1, chrome.FOOTER_Y)
        canvas.text(icons.BUTTON_A, WIDTH, chrome.FOOTER_Y, FLUSH_RIGHT)
        canvas.fill(0, chrome.FOOTER_Y, WIDTH, PAGE, INVERT)
