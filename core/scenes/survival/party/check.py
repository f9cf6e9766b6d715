"""The usual check screen, with a button for an Assist."""

from __future__ import annotations

from core import scenes
from core.scenes.survival.check.check import CheckScreen


class PartyCheck(CheckScreen):
    def refresh(self) -> None:
        self.extra = "Assist" if len(self.game.party) > 1 else ""
        super().refresh()

    def choose_extra(self) -> None:
        # The session brings the check back afterwards, with the help counted.
        self.stage.switch(scenes.Helpers, self.session)
