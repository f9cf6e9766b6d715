"""The whole party at a glance, and passing the turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import sounds
from core.scenes.survival.parts import phrases
from core.scenes.survival.party import faces
from core.scenes.survival.party.roster import Roster
from core.survival import rules
from core.survival.terms import actions

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage
    from core.survival.state.survivor import Survivor


class Turns(Roster):
    title = "Party"

    def __init__(self, stage: Stage, session: Session, arg: int = 0) -> None:
        super().__init__(stage, session.game)
        self._session = session
        self._game = game = session.game
        self.corner = phrases.say("party.turn").format(session.turn())
        self.line_up(game.party)
        self.cursor = (game.party.index(game.actor) + 1) % len(game.party)

    def caption(self, survivor: Survivor) -> str:
        return phrases.say("party.rests") if survivor.resting else super().caption(survivor)

    def aside(self, survivor: Survivor) -> str:
        if self._game.foes:
            return phrases.say("party.zone", survivor.engaged)
        return f"{survivor.ap}AP" if survivor.resting else super().aside(survivor)

    def offer(self, survivor: Survivor) -> tuple[bool, str]:
        refused = rules.refusal(self._game, actions.SWITCH, survivor.seat)
        text = phrases.say("party.switch", survivor.resting)
        if refused or survivor is self._game.actor:
            text = phrases.say("party.collapsed" if refused else "party.stay")
        return not refused, text.format(faces.name(survivor))

    def choose(self, survivor: Survivor) -> None:
        self._session.play(actions.SWITCH, survivor.seat)
        self.stage.play(sounds.BEAT_TWO)
        self.stage.close()
