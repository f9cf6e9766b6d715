"""The names of the dead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival.parts import captions, phrases
from core.survival.calendar import death
from core.survival.state import tables
from core.survival.terms import causes, tallies
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage


def epitaph(cause: int) -> str:
    """Return what killed someone, in a line."""
    if cause < causes.CAUSE_ENEMY:
        return tables.name(tables.CAUSES, cause)
    enemy = tables.name(tables.ENEMIES, cause - causes.CAUSE_ENEMY)
    return phrases.say("death.enemy").format(enemy)


class Memorial(Menu):
    note_lines = 1
    a_does = ""

    def __init__(self, stage: Stage, session: Session) -> None:
        self._graves = death.memorial(session.game)
        rows = [(captions.full_name(grave[0], grave[1]), f"d{grave[3]}") for grave in self._graves]
        super().__init__(stage, "Memorial", rows)
        self.corner = f"{session.game.tally(tallies.DEATHS)} dead"

    def note(self, row: int) -> str:
        return epitaph(self._graves[row][2])
