"""The scene at the bottom of the stack at the GM table. It stands in for a campaign's session."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import modules, settings
from core.scenes.survival.table.loading import Loading
from core.survival.terms import actions, events, phases

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.state.survivor import Event

_SHEET_PARTS: Final = (
    "core.survival.state.campaign",
    "core.survival.gm",
    "core.scenes.survival.party.faces",
)
# The screens that are shared with a campaign need its rules, which the sheets have no room for.
_SHARED_PARTS: Final = ("core.survival.rules", "core.scenes.survival.parts.screen")


class TableSession(Loading):
    """Continues the saved table or, given a number of seats, lays a new one."""

    def __init__(self, stage: Stage, seats: int = 0) -> None:
        super().__init__(stage, _SHEET_PARTS)
        self._seats = seats
        self.untold: list[Event] = []
        settings.put(stage.save.settings, settings.LAST_GAME, settings.TABLE)

    def enter(self) -> None:
        from core.survival import gm
        from core.survival.state import campaign

        if self._seats:  # the table that is replaced may be unreadable
            self.stage.save.table[:] = bytes(campaign.TABLE_SIZE)
        self.game = campaign.Table(self.stage.save.table)
        if self._seats:
            loaded = modules.mark()
            gm.begin(self.game, self.stage.entropy(), self._seats)
            modules.unload_since(loaded)
        self.cursor = self.game.seat  # the home screen's
        self.resume(None)

    def resume(self, result: object) -> None:
        if self.game.phase == phases.MAP:
            self.stage.open("core.scenes.survival.table.home", self)
        else:
            self.stage.open(Shared, self)

    def play(self, action: int, arg: int = 0) -> None:
        """Make a move for one of the shared screens."""
        from core.survival import gm

        game = self.game
        if action == actions.RESOLVE:
            self.untold = [event for event in gm.resolve(game, arg) if event.kind == events.CHECKED]
        elif action == actions.CANCEL:
            gm.cancel(game)
        elif action == actions.PICK_DOMAIN:
            gm.pick_domain(game, arg)
        else:
            from core.survival.moves import party

            party.assist(game, arg)

    def turn(self) -> str:
        """Return the name of the survivor in question."""
        from core.scenes.survival.party import faces

        return faces.name(self.game.actor)

    def interrupt(self) -> bool:
        """The GM says who holds the device."""
        return False

    def forget(self) -> None:
        """Clear the notes that the shared screens keep here."""
        self.untold = []
        self.chosen = None
        self.introduced = -1


class Shared(Loading):
    """Holds the code of a campaign's screens for as long as a check or a newcomer needs it."""

    def __init__(self, stage: Stage, session: TableSession) -> None:
        super().__init__(stage, _SHARED_PARTS)
        self._session = session

    def enter(self) -> None:
        session = self._session
        session.forget()
        phase = session.game.phase
        if phase == phases.MAP:
            self.stage.close()
        elif phase == phases.CHECK:
            self.stage.open("core.scenes.survival.table.check", session)
        else:
            self.stage.open("core.scenes.survival.table.create", session)

    def resume(self, result: object) -> None:
        self.enter()


SCENE = TableSession
