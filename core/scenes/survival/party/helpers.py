"""Who assists the open check. Choosing the one who already does takes their help back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.scenes.survival.parts import phrases
from core.scenes.survival.party import faces
from core.scenes.survival.party.roster import Roster
from core.survival.moves import party
from core.survival.state import tables
from core.survival.terms import actions, refusals

if TYPE_CHECKING:
    from core.scenes.survival.parts.contracts import Sitting
    from core.stage import Stage
    from core.survival.state.survivor import Survivor


class Helpers(Roster):
    def __init__(self, stage: Stage, session: Sitting) -> None:
        super().__init__(stage, session.game)
        self._session = session
        self.title = phrases.say("party.helpers").format(session.turn())
        self.line_up([one for one in session.game.party if one is not session.game.actor])

    def aside(self, survivor: Survivor) -> str:
        return f"{survivor.focus_held()} Focus"

    def offer(self, survivor: Survivor) -> tuple[bool, str]:
        name, table = faces.name(survivor), self.table
        if self._helping(survivor):
            return True, phrases.say("party.withdraw").format(name, table.helper_bonus)
        refusal = party.help_refusal(survivor)
        if refusal == refusals.NO_AP:
            return False, tables.name(tables.REFUSALS, refusal)
        able = not refusal
        return able, phrases.say("party.helper" if able else "party.empty_handed").format(name)

    def choose(self, survivor: Survivor) -> None:
        if self._helping(survivor):
            self._session.play(actions.ASSIST, 0)
            self.stage.close()
        else:
            self.stage.switch(scenes.Assist, self._session, survivor)

    def _helping(self, survivor: Survivor) -> bool:
        return self.table.helper == survivor.seat + 1
