"""A campaign for several, and who holds the handheld."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import scenes
from core.scenes.survival.parts import phrases
from core.scenes.survival.parts.session import Session
from core.scenes.survival.party import naming
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import actions, phases, sizes

if TYPE_CHECKING:
    from core.scenes.survival.parts.row import Door

_NOBODY: Final = sizes.MOST_SEATS
# Phases that wait for one player's own choice.
_CHOICES: Final = bytes(
    (
        phases.MAP,
        phases.CHECK,
        phases.FIGHT,
        phases.ARMOR,
        phases.DROP,
        phases.KNACK,
        phases.ENCOUNTER,
    )
)


class PartySession(Session):
    _holder = _NOBODY  # the seat of whoever was last handed the device
    _picked = False  # the last move named the next player, so nothing else need

    def play(self, action: int, arg: int = 0) -> None:
        told = len(self.untold)
        super().play(action, arg)
        self._picked = action == actions.SWITCH
        self.untold[told:] = naming.attribute(self.untold[told:], self._holder)

    def turn(self) -> str:
        return tables.name(tables.NAMES, self.game.actor.name)

    def whose(self, seat: int, brief: bool = False) -> str:
        seats = bits(~seat) if seat < 0 else [seat]
        if brief and len(seats) > 1:
            return phrases.say("forecast.several").format(len(seats)) + ": "
        names = [tables.name(tables.NAMES, self.game.survivors[one].name) for one in seats]
        return ", ".join(names) + ": " if names else ""

    def interrupt(self) -> bool:
        game = self.game
        if game.phase == phases.CREATE:
            self._holder = game.seat  # a new survivor's own first page says who is next
        if game.seat == self._holder or game.phase not in _CHOICES:
            return False
        self._holder = game.seat
        self.chosen = None  # the cursor was the last player's
        if not self._picked:
            self.stage.open(scenes.Handover, game.actor, game.day == 1)
        return not self._picked

    def doors(self) -> list[tuple[str, Door]]:
        doors: list[tuple[str, Door]] = [("party.give", scenes.Give), ("party.turns", scenes.Turns)]
        if self.game.phase != phases.MAP:
            doors.pop(0)
        return doors if len(self.game.party) > 1 else []
