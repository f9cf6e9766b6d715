"""The check that the GM has called."""

from __future__ import annotations

from core.scenes.survival.party.check import PartyCheck


class TableCheck(PartyCheck):
    def teach(self) -> None:
        """There is a GM to ask."""


SCENE = TableCheck
