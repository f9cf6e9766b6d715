"""What came of a choice, on one screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, sounds
from core.gfx import font, icons
from core.gfx.canvas import FLUSH_RIGHT, INVERT, PAGE, WIDTH
from core.scenes.survival.parts import encounter_wording as wording
from core.scenes.survival.parts import widgets
from core.stage import Scene
from core.survival.state import tables
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import encounter_terms as terms
from core.survival.terms import events
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.session import Session
    from core.stage import Stage

_LINES: Final = 6
_NEWS_FOR_LATER: Final = (
    events.THREAT,
    events.BLOCKED,
    events.DIED,
    events.COLLAPSED,
    events.BROKE,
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
        labels = []
        gains = []  # a table and a row, for each thing that the player has yet to read about
        overflow = []
        for event in untold:
            a, b = event.a, event.b
            if event.kind == events.BEFELL:
                kind = outcome.effects[a][0]
                if kind != terms.LATER:
                    labels.append(outcome.labels[a].format(b))
                if kind in (terms.AUGMENT, terms.KNACK):
                    gains.append((tables.KNACKS if kind == terms.KNACK else tables.AUGMENTS, b))
            elif event.kind in (events.FOUND, events.TOOK):
                gains.append((tables.ITEMS, a))
            if event.kind in (events.FOUND, events.TOOK, events.SUPPLIED) and b == events.ON_GROUND:
                overflow = [wording.say("no_room")]
        self._title = encounter.name
        self._tale = outcome.tale.split("\n")
        self._summary = widgets.fit(WIDTH - 12, ", ".join(labels))
        found = ", ".join([tables.name(*gain) for gain in gains])
        if len(gains) == 1:
            found += ": " + tables.about(*gains[0])
        self._notes = ((font.wrap(found, WIDTH) if found else []) + overflow)[
            : _LINES - len(self._tale)
        ]
        hurt = terms.WOUND in [kind for kind, _ in outcome.effects]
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


SCENE = Aftermath
