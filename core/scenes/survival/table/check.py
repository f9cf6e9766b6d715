"""The check that the GM has called."""

from __future__ import annotations

from core.scenes.survival.party.check import PartyCheck
from core.survival.terms import actions


class TableCheck(PartyCheck):
    def cost(self) -> int:
        return 0

    def teach(self) -> None:
        """There is a GM to ask."""

    def leave(self) -> None:
        self.session.play(actions.CANCEL)
        self.stage.close()


SCENE = TableCheck
