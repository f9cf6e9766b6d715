"""The scene at the bottom of the stack at the GM table. It stands in for a campaign's session."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import settings
from core.scenes.survival.party import faces
from core.stage import Scene
from core.survival import actions, events, gm, party, phases, state

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.survivor import Event

_SCREENS = {phases.CREATE: "create", phases.CHECK: "check", phases.MAP: "home"}


class TableSession(Scene):
    """Continues the saved table or, given a number of seats, lays a new one."""

    def __init__(self, stage: Stage, seats: int = 0) -> None:
        super().__init__(stage)
        self.game = state.Table(stage.save.table)
        settings.put(stage.save.settings, settings.LAST_GAME, settings.TABLE)
        if seats:
            gm.begin(self.game, stage.entropy(), seats)
        self.resume(None)

    def resume(self, result: object) -> None:
        # The shared screens keep their notes here. Each starts afresh.
        self.untold: list[Event] = []
        self.chosen = None
        self.introduced = -1
        self.stage.open("survival.table." + _SCREENS[self.game.phase], self)

    def play(self, action: int, arg: int = 0) -> None:
        """Make a move for one of the screens that are shared with a campaign."""
        game = self.game
        if action == actions.RESOLVE:
            self.untold = [event for event in gm.resolve(game, arg) if event[0] == events.CHECKED]
        elif action == actions.ASSIST:
            party.assist(game, arg)
        elif action == actions.CANCEL:
            gm.cancel(game)
        else:
            gm.pick_domain(game, arg)

    def turn(self) -> str:
        """Return the name of the survivor in question."""
        return faces.name(self.game.actor)

    def interrupt(self) -> bool:
        """The GM says who holds the device."""
        return False


SCENE = TableSession
