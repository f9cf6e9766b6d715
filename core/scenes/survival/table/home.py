"""The GM table's home: the survivors, under the last result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.gfx import icons
from core.scenes.survival.parts import captions, phrases
from core.scenes.survival.party import faces
from core.scenes.survival.party.roster import Roster
from core.survival import gm

if TYPE_CHECKING:
    from core.scenes.survival.table.session import TableSession
    from core.stage import Stage
    from core.survival.state.survivor import Survivor


class Home(Roster):
    b_does = "GM menu"

    def __init__(self, stage: Stage, session: TableSession) -> None:
        super().__init__(stage, session.game)
        self._session = session
        self.cursor = session.cursor
        table = session.game
        checker = table.survivors[table.check_seat]
        self.title = phrases.say("table.title", table.outcome).format(faces.name(checker))
        self.corner = captions.face(table.drawn)
        if table.outcome in (gm.FAILED, gm.PASSED):
            self.corner = f"{self.corner} vs {sum(table.tn_parts)}".strip()
        self.line_up(table.party)

    def caption(self, survivor: Survivor) -> str:
        if gm.is_dead(survivor):
            return icons.SKULL
        return f"{icons.CROSS} {survivor.wounds}" if survivor.wounds else "well"

    def offer(self, survivor: Survivor) -> tuple[bool, str]:
        return True, icons.BUTTON_A + " " + faces.name(survivor)

    def choose(self, survivor: Survivor) -> None:
        self._session.cursor = survivor.seat
        self.stage.switch(scenes.Seat, self.table, survivor)

    def back(self) -> None:
        self.stage.switch(scenes.TableWorld, self.table)
