"""The road to the Fracture: the next step, and how ready the survivor is for its end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx import icons
from core.scenes.survival.parts import explained_list, phrases
from core.survival import goal
from core.survival.mechanics import guardian
from core.survival.state import tables
from core.survival.terms.fight_balance import FORMS, MOST_AID

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage


class Road(explained_list.Codex):
    """Steps past the next stay hidden, and so does the Guardian until there is a Base."""

    def __init__(self, stage: Stage, session: Session) -> None:
        game = session.game
        step, have, need = goal.next_step(game)
        entries = [(tables.GOALS, step, f"{have}/{need}" if need else "")]
        for form in range(FORMS if game.has_base else 0):
            aid = guardian.aid(game, game.actor, form)
            entries.append((explained_list.READY, form, f"{aid}/{MOST_AID}"))
        super().__init__(stage, phrases.say("road"), entries)

    def row(self, at: int) -> tuple[str, str]:
        label, value = super().row(at)
        return label if at else icons.ARROW + label, value
