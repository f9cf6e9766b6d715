"""The scene at the bottom of the stack at the GM table. It stands in for a campaign's session."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import modules, settings
from core.scenes.survival.party import faces
from core.stage import Scene
from core.survival import gm
from core.survival.moves import party
from core.survival.state import campaign
from core.survival.terms import actions, events, phases

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.mechanics.checks import Check
    from core.survival.state.forecast import Forecast
    from core.survival.state.survivor import Event

_CHECK = "core.scenes.survival.check.check", "core.scenes.survival.table.check"
_CREATE = "core.scenes.survival.parts.move_list", "core.scenes.survival.table.create"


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
        self.resume(None)

    def resume(self, result: object) -> None:
        if self.game.reading:
            self.stage.open("core.scenes.survival.table.read_encounter", self.game)
            return
        if self.game.phase == phases.MAP:
            self.stage.open("core.scenes.survival.table.home", self)
            return
        # The screens that are shared with a campaign keep these notes here.
        self.untold = []
        self.chosen = None
        self.introduced = -1
        base, scene = _CHECK if self.game.phase == phases.CHECK else _CREATE
        # Its base classes come first: MicroPython's stack holds only three nested imports.
        loaded = modules.mark()
        modules.load(base)
        modules.unload_since(loaded)
        self.stage.open(scene, self)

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

    def turn(self) -> str:
        """Return the name of the survivor in question."""
        return faces.name(self.game.actor)

    def interrupt(self) -> bool:
        """The GM says who holds the device."""
        return False


SCENE = TableSession
