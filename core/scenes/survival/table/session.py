"""The scene at the bottom of the stack at the GM table. It is the Sitting of the shared screens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes, settings
from core.scenes.survival.party import faces
from core.stage import Scene
from core.survival import gm
from core.survival.moves import party
from core.survival.state import campaign
from core.survival.terms import actions, events, phases

if TYPE_CHECKING:
    from core.scenes.survival.parts.page import Page
    from core.stage import Stage
    from core.survival.mechanics.checks import Check
    from core.survival.state.forecast import Forecast
    from core.survival.state.survivor import Event


class TableSession(Scene):
    """Continues the saved table or, given a number of seats, lays a new one."""

    def __init__(self, stage: Stage, seats: int = 0) -> None:
        super().__init__(stage)
        settings.put(stage.save.settings, settings.LAST_GAME, settings.TABLE)
        if seats:  # the table that is replaced may be unreadable
            stage.save.table[:] = bytes(campaign.TABLE_SIZE)
        self.game = campaign.Table(stage.save.table)
        if seats:
            gm.begin(self.game, stage.entropy(), seats)
        self.cursor = self.game.seat  # the home screen's
        self.untold: list[Event] = []
        self.chosen: tuple[object, int] | None = None
        self.introduced = -1
        self.resume(None)

    def resume(self, result: object) -> None:
        if self.game.reading:
            self.stage.open(scenes.Script, self.game)
            return
        if self.game.phase == phases.MAP:
            self.stage.open(scenes.TableHome, self)
            return
        self.untold, self.chosen, self.introduced = [], None, -1
        self.stage.open(
            scenes.PartyCheck if self.game.phase == phases.CHECK else scenes.Create, self
        )

    def forecast(self, action: int, arg: int = 0) -> Forecast:
        """Return a move's price and odds, for one of the shared screens."""
        return gm.forecast(self.game, action, arg)

    def forecast_check(self, check: Check) -> Forecast:
        """The same for the open check, as it is ticked."""
        return gm.forecast_check(check)

    def play(self, action: int, arg: int = 0) -> None:
        """Make a move for one of the shared screens."""
        game = self.game
        if action == actions.RESOLVE:
            self.untold = [event for event in gm.resolve(game, arg) if event.kind == events.CHECKED]
        elif action == actions.CANCEL:
            gm.cancel(game)
        elif action == actions.PICK_DOMAIN:
            gm.pick_domain(game, arg)
        else:
            party.assist(game, arg)

    def pages(self) -> list[Page]:
        """The GM tells what has happened."""
        return []

    def opening(self) -> Page | None:
        """The GM sets the scene."""
        return None

    def is_new(self, hint: int, showing: bool = False) -> bool:
        """There is a GM to ask."""
        return False

    def pause(self) -> None:
        """Leave the table."""
        self.stage.restart(scenes.Group)

    def turn(self) -> str:
        """Return the name of the survivor in question."""
        return faces.name(self.game.actor)

    def interrupt(self) -> bool:
        """The GM says who holds the device."""
        return False
