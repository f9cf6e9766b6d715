"""The road to the Fracture: the steps taken, the next, and what it needs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import icons
from core.scenes.survival.parts import explained_list, widgets
from core.survival import goal
from core.survival.state import tables

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage

_STEPS_BEHIND: Final = 3  # so that the list is one screenful


class Road(explained_list.Codex):
    """Steps past the next stay hidden."""

    def __init__(self, stage: Stage, session: Session) -> None:
        step, have, need = goal.next_step(session.game)
        first = max(0, step - _STEPS_BEHIND)
        super().__init__(
            stage, widgets.say("road"), [(tables.GOALS, at, "") for at in range(first, step + 1)]
        )
        self.cursor = len(self.rows) - 1
        self.corner = f"{have}/{need}" if need else ""

    def row(self, at: int) -> tuple[str, str]:
        return (icons.TICK if at < len(self.rows) - 1 else icons.ARROW) + super().row(at)[0], ""
