"""Hands the device to a terminal's dive, and brings its result back to the campaign."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.dive import names, table
from core.scenes.survival.parts.screen import CampaignScreen
from core.survival.state.fields import wipe
from core.survival.terms import actions

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage


class Terminal(CampaignScreen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        result = table.result(stage.save.terminal)
        if result < names.WON:
            stage.restart(scenes.TerminalDive, self.game.dive)
            return
        outcome = actions.DIVE_EXECUTED if result == names.EXECUTED else actions.DIVE_LOST
        session.visiting = self.game.here
        session.play(actions.JACK_OUT, actions.DIVE_WON if result == names.WON else outcome)
        wipe(memoryview(stage.save.terminal))
        stage.close()
