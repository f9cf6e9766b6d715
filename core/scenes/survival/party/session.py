"""A campaign for several: who holds the handheld, and whom each event is about."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import scenes
from core.scenes.survival.parts import widgets
from core.scenes.survival.parts.session import Session
from core.survival.state import tables
from core.survival.state.survivor import Event, bits
from core.survival.terms import actions, events, phases, sizes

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
# Events that befall one survivor and fill a page, which must say whose it is.
_PAGES: Final = bytes(
    (
        events.FOUND,
        events.COLLAPSED,
        events.WOUNDED,
        events.SCARRED,
        events.AFFLICTED,
        events.STARVED,
        events.SWEPT,
        events.AUGMENTED,
    )
)
# Those that befall one survivor in passing. The rest befall the whole party.
_ASIDES: Final = bytes(
    (
        events.CHECKED,
        events.SUPPLIED,
        events.HIT,
        events.COUNTERED,
        events.SUFFERED,
        events.PULLED,
        events.BLOCKED,
        events.CURED,
        events.HEALED,
        events.BROKE,
    )
)


class PartySession(Session):
    _holder = _NOBODY  # the seat of whoever was last handed the device
    _picked = False  # the last move named the next player, so nothing else need

    def play(self, action: int, arg: int = 0) -> None:
        told = len(self.untold)
        super().play(action, arg)
        self._picked = action == actions.SWITCH
        self.untold[told:] = self._attribute(self.untold[told:])

    def turn(self) -> str:
        return tables.name(tables.NAMES, self.game.actor.name)

    def whose(self, seat: int, brief: bool = False) -> str:
        seats = bits(~seat) if seat < 0 else [seat]
        if brief and len(seats) > 1:
            return widgets.say("forecast.several").format(len(seats)) + ": "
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
        return (
            doors[0 if self.game.phase == phases.MAP else 1 :] if len(self.game.party) > 1 else []
        )

    def _attribute(self, happened: list[Event]) -> list[Event]:
        """Tell once what befalls several alike, and name survivors only where it is needed.

        An event's seat becomes `~mask`, with a bit for each to be named: no seat is negative.
        """
        eaten = sum([event.a for event in happened if event.kind == events.ATE])
        told = [Event(events.ATE, ~0, eaten)] if eaten else []
        subject = 0 if eaten else 1 << self._holder
        for kind, seat, a, b in happened:
            alike = [one.seat for one in happened if (one.kind, one.a, one.b) == (kind, a, b)]
            if kind in (events.ATE, events.ASSISTED) or seat != alike[0]:
                continue
            who = sum([1 << other for other in set(alike)])
            named = kind in _PAGES or (kind in _ASIDES and who != subject)
            if named:
                subject = who
            told.append(Event(kind, ~who if named else ~0, a, b))
        return told
