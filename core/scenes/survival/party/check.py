"""The usual check screen, with a button for an Assist."""

from __future__ import annotations

from core.scenes.survival.check.check import CheckScreen


class PartyCheck(CheckScreen):
    def refresh(self) -> None:
        self.extra = "Assist" if len(self.game.party) > 1 else ""
        super().refresh()

    def choose_extra(self) -> None:
        # The heap's budget has no room for both. The session brings the check back afterwards.
        self.stage.switch("core.scenes.survival.party.helpers", self.session)


SCENE = PartyCheck
