"""Asks before a terminal's dive is given up, and takes its price."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.scenes.survival.parts import change_words, phrases, widgets
from core.survival import rules
from core.survival.state import campaign
from core.survival.state.fields import wipe
from core.survival.terms import actions
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage


class GiveUp(Reader):
    def __init__(self, stage: Stage) -> None:
        self._game = campaign.Campaign(stage.save.campaign)
        forecast = rules.forecast(self._game, actions.JACK_OUT, actions.DIVE_LEFT)
        title, text = phrases.say("jack.give_up").split("|")
        text = text.format(change_words.result(forecast.success))
        super().__init__(stage, title, text, widgets.picture("terminal"), "Give up", "Dive on")

    def finish(self, agreed: bool | None) -> None:
        if agreed:
            rules.play(self._game, actions.JACK_OUT, actions.DIVE_LEFT)
            wipe(memoryview(self.stage.save.terminal))
        self.stage.restart(scenes.SurvivalResume)
