"""Trading: which item, then who gets it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import sounds
from core.scenes.survival.parts import captions, phrases
from core.scenes.survival.parts.move_list import CampaignPanel
from core.scenes.survival.parts.row import BACK, Row
from core.scenes.survival.party import faces
from core.scenes.survival.party.roster import Roster
from core.survival import rules
from core.survival.moves import party
from core.survival.state import tables
from core.survival.terms import actions

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage
    from core.survival.state.survivor import Survivor


class Give(CampaignPanel):
    def __init__(self, stage: Stage, session: Session, arg: int = 0) -> None:
        super().__init__(stage, session)

    def refresh(self) -> None:
        pack = self.game.actor.pack
        self.title = phrases.say("party.gives").format(self.session.turn())
        self.picture = faces.portrait(self.game.actor)
        note = phrases.say("party.gift")
        rows = []
        for slot in pack.filled():
            item = pack.items[slot]
            wear = captions.wear(item, pack.uses[slot])
            rows.append(Row(tables.name(tables.ITEMS, item), note, actions.GIVE, slot, wear))
        self.show(rows or [Row(phrases.say("pack.nothing"), "", BACK)])

    def explain(self, row: Row) -> str:
        item = self.game.actor.pack.items[row.arg]
        return tables.about(tables.ITEMS, item) if row.action else ""

    def choose(self, row: Row) -> None:
        if row.action:
            self.stage.open(Takers, self.session, row.arg)
        else:
            self.back()


class Takers(Roster):
    def __init__(self, stage: Stage, session: Session, slot: int) -> None:
        super().__init__(stage, session.game)
        self._session = session
        self._slot = slot
        giver = session.game.actor
        self.title = tables.name(tables.ITEMS, giver.pack.items[slot])
        self.corner = "from " + session.turn()
        self.line_up([one for one in session.game.party if one is not giver])

    def caption(self, survivor: Survivor) -> str:
        return f"{survivor.room()} free"

    def offer(self, survivor: Survivor) -> tuple[bool, str]:
        gift = party.gift(survivor.seat, self._slot)
        if refusal := rules.refusal(self._session.game, actions.GIVE, gift):
            return False, tables.name(tables.REFUSALS, refusal)
        return True, phrases.say("party.taker").format(faces.name(survivor))

    def choose(self, survivor: Survivor) -> None:
        self._session.play(actions.GIVE, party.gift(survivor.seat, self._slot))
        self.stage.play(sounds.CONFIRM)
        self.stage.close()
