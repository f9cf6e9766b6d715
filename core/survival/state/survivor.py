"""A survivor's sheet, and the vitals that follow from it."""

from __future__ import annotations

from array import array
from typing import TYPE_CHECKING, Final

from core.survival.state import tables
from core.survival.state.containers import Goods
from core.survival.state.fields import Byte, Word
from core.survival.terms import balance, domains, effects, events, sizes, tags

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    class Shared(Protocol):
        def boons(self) -> list[tuple[str, int]]: ...


SHEET_SIZE: Final = 64
_DOMAINS_AT: Final = 24
_SCARS_AT: Final = _DOMAINS_AT + domains.DOMAINS
_HAND_AT: Final = _SCARS_AT + domains.DOMAINS
_PACK_AT: Final = _HAND_AT + sizes.HAND_SIZE


class Event:
    """Something that a move made happen. `terms.events` says what `a` and `b` are for each kind."""

    def __init__(self, kind: int, seat: int, a: int = 0, b: int = 0) -> None:
        self.kind = kind
        self.seat = seat
        self.a = a
        self.b = b

    def __iter__(self) -> Iterator[int]:
        return iter((self.kind, self.seat, self.a, self.b))


class Survivor:
    """One seat at the table. The seat is empty while `name` is 0."""

    name = Byte(0)
    background = Byte(1)
    ap = Byte(2)
    grit = Byte(3)
    wounds = Byte(4)
    status = Byte(5)
    engaged = Byte(6)
    resting = Byte(7)
    collapsed = Byte(8)  # today, so tonight brings no Grit
    plating_used = Byte(9)
    fasts = Byte(21)  # hungry nights since the last Shift
    knacks = Word(10)
    augments = Word(12)
    # What the survivor has yet to answer.
    wounds_due = Byte(14)
    cause = Byte(15)
    scar_due = Byte(16)  # the domain plus one, if the next Wound scars
    point_due = Byte(17)
    storm_due = Byte(18)
    knacks_offered = Word(19)

    def __init__(self, data: memoryview, seat: int, log: list[Event]) -> None:
        self.data = data
        self.seat = seat
        self.domains = data[_DOMAINS_AT:_SCARS_AT]
        self.scars = data[_SCARS_AT:_HAND_AT]
        self.hand = data[_HAND_AT:_PACK_AT]
        self.pack = Goods(data[_PACK_AT:])
        self._log = log

    def refresh(self, table: Shared) -> None:
        """Work out `effects` and `tag_sources` again, after the perks behind them change."""
        self.effects = array("b", bytes(effects.COUNT))
        self.tag_sources: list[int] = []
        perks = [(tables.BACKGROUNDS, self.background)] + table.boons()
        perks += [(tables.KNACKS, row) for row in bits(self.knacks)]
        perks += [(tables.AUGMENTS, row) for row in bits(self.augments)]
        for name, row in perks:
            if row:
                perk = tables.numbers(name + ".perk", row)  # tags, then effect and amount in turn
                if perk[0]:
                    self.tag_sources.append(perk[0])
                for at in range(1, len(perk), 2):
                    self.effects[perk[at]] += perk[at + 1]

    def copy(self) -> Survivor:
        """Return a sheet to work things out on, which is no part of the save."""
        twin = Survivor(memoryview(bytearray(self.data)), self.seat, [])
        twin.effects, twin.tag_sources = self.effects, self.tag_sources
        return twin

    def max_ap(self) -> int:
        """Return the AP that a morning brings."""
        earned = self.domains[domains.FINESSE] * balance.AP_PER_FINESSE
        return balance.BASE_AP + earned + self.effects[effects.DAILY_AP]

    def max_grit(self, status: int = -1) -> int:
        """Return the most Grit that the survivor can hold as they are, or with these statuses."""
        if status < 0:
            status = self.status
        if status & tags.EXHAUSTED:
            return 1
        grit = balance.BASE_GRIT + self.domains[domains.COMBAT] + self.effects[effects.MAX_GRIT]
        return max(1, (grit + 1) // 2 if status & tags.SICK else grit)

    def slots(self) -> int:
        """Return the slots that items and Wounds share."""
        slots = balance.BASE_SLOTS + self.domains[domains.RESILIENCE] + self.effects[effects.SLOTS]
        return min(slots, sizes.PACK_SIZE)

    def health(self) -> int:
        """Return the Wounds that would kill."""
        return self.slots() - self.wounds

    def room(self) -> int:
        """Return the free slots. Below 0, something must be dropped."""
        return self.health() - sizes.PACK_SIZE + self.pack.room()

    def focus_points(self) -> int:
        """Return the Focus cards that a morning brings."""
        bonus = self.domains[domains.KNOWLEDGE] + self.effects[effects.FOCUS_CARDS]
        return min(balance.BASE_FOCUS + bonus, sizes.HAND_SIZE)

    def focus_held(self) -> int:
        """Return the Focus cards in hand."""
        return sizes.HAND_SIZE - bytes(self.hand).count(b"\0")

    def card_limit(self, domain: int) -> int:
        """Return how many Focus cards may go into one check."""
        return 1 + self.domains[domain] + self.effects[effects.FOCUS_LIMIT]

    def is_remade(self) -> bool:
        """Say whether the body has no room for another augment."""
        return len(bits(self.augments)) >= balance.MOST_AUGMENTS

    def meal(self) -> int:
        """Return the Supplies that a Rest takes."""
        return balance.MEAL + self.effects[effects.MEAL]

    def regain(self, grit: int) -> None:
        """Recover Grit up to the maximum, unless a status forbids it."""
        if not self.status & (tags.STARVING | tags.INFECTED):
            self.grit = min(self.grit + grit, self.max_grit())

    def is_prone(self, status: int) -> bool:
        """Say whether one status would take hold."""
        immune = self.effects[effects.IMMUNE] and status & (tags.INFECTED | tags.SICK)
        return not (immune or self.status & status)

    def afflict(self, status: int) -> None:
        """Take on one status."""
        if self.is_prone(status):
            self.status |= status
            self.grit = min(self.grit, self.max_grit())
            self.tell(events.AFFLICTED, status)

    def relieve(self, status: int) -> None:
        """Lose one status."""
        if self.status & status:
            self.status ^= status
            self.tell(events.CURED, status)

    def tell(self, kind: int, a: int = 0, b: int = 0) -> None:
        """Note an event of the move being played."""
        self._log.append(Event(kind, self.seat, a, b))


def bits(mask: int) -> list[int]:
    """Return the numbers of a mask's set bits, lowest first."""
    found = []
    number = 0
    while mask:
        if mask & 1:
            found.append(number)
        mask >>= 1
        number += 1
    return found
