"""How a campaign ends, with the Guardian dead or everyone else, and its record."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, sounds
from core.gfx.canvas import FLUSH_RIGHT, PAGE, WIDTH
from core.scenes.survival.parts import widgets
from core.scenes.survival.parts.screen import Screen
from core.scenes.survival.parts.story import Page, Story
from core.survival.state import tables
from core.survival.state.fields import wipe
from core.survival.state.survivor import bits
from core.survival.terms import actions, events, phases, tallies
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.scenes.survival.session import Session
    from core.stage import Stage

_EPILOGUE: Final = ("gateway", "shift", "victory")
_CACHE: Final = (events.VICTORY, events.FOUND)
_COLUMN: Final = WIDTH // 2 + 3
_LINES: Final = 5


class Ending(Screen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self._won = self.phase == phases.VICTORY
        self._told = not self._won
        # The Loot Cache is opened after the ending, not in the middle of it.
        self._cache = [event for event in session.untold if event[0] in _CACHE]
        untold = [event for event in session.untold if event not in self._cache]
        # The epilogue has its own words for the Guardian's death.
        session.untold = [event for event in untold if event[0] not in (events.WON, events.HIT)]
        self.carry_on()

    def refresh(self) -> None:
        game = self.game
        if not self._told:
            self._told = True
            name = tables.name(tables.NAMES, game.actor.name)
            pages = [
                Page("", picture, widgets.say("ending.epilogue", index).format(name))
                for index, picture in enumerate(_EPILOGUE)
            ]
            pages[-1].sound = sounds.VICTORY
            self.stage.open(Story, pages)
            return
        counts = [game.day] + [game.tally(which) for which in range(tallies.FRACTURES + 1)]
        counts += [len(bits(game.upgrades)), len(bits(game.researched))]
        self._record = [(widgets.say("ending.record", at), str(n)) for at, n in enumerate(counts)]

    def press(self, button: int) -> None:
        if button == buttons.B and self.game.tally(tallies.DEATHS):
            self.stage.open("core.scenes.survival.pause.memorial", self.session)
        elif button == buttons.A and self._won:
            self.session.untold += self._cache
            self.act(actions.CONTINUE)
        elif button == buttons.A:
            wipe(self.game.data)
            self.stage.restart("core.scenes.survival.menu")

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        title = widgets.say("ending.title", self._won)
        chrome.header(canvas, title, tables.name(tables.MODES, game.mode))
        for index, (label, count) in enumerate(self._record):
            column, line = divmod(index, _LINES)
            x, y = column * _COLUMN, PAGE + 4 + line * PAGE
            canvas.text(label, x, y)
            canvas.text(count, x + WIDTH - _COLUMN, y, FLUSH_RIGHT)
        memorial = "Memorial" if game.tally(tallies.DEATHS) else ""
        chrome.footer(canvas, widgets.say("ending.leave", self._won), memorial)


SCENE = Ending
