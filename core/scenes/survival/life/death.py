"""A survivor's last screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes, sounds
from core.scenes.survival.parts import captions, phrases
from core.scenes.survival.parts.page import Page
from core.scenes.survival.parts.screen import CampaignScreen
from core.scenes.survival.pause import memorial
from core.survival.terms import actions

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage


class Death(CampaignScreen):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, session)
        self._mourned = False
        self.carry_on()

    def refresh(self) -> None:
        game = self.game
        if self._mourned:
            self.session.play(actions.CONTINUE)
            self.session.untold.clear()  # each thing that fell from their pack
            self.stage.close()
            return
        self._mourned = True
        dead = game.actor
        sequel = phrases.say("death.alone", game.has_base)
        lines = (
            captions.full_name(dead.name, dead.background),
            memorial.epitaph(dead.cause),
            phrases.say("death.among_others") if len(game.party) > 1 else sequel,
        )
        self.stage.open(
            scenes.Story, [Page(f"Day {game.day}", "death", "\n".join(lines), sounds.DEATH)]
        )
