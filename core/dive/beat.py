"""One beat of dives 1 to 3, step by step. The later dives extend it in `later`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.dive import layout, moves, names, table
from core.dive.names import BREACH, HELD, NO_SLOT, READY, SCRIPTS, SPENT

if TYPE_CHECKING:
    from collections.abc import Callable

    Oracle = Callable[[bytearray, int, int], bool]  # is the card in this slot of this kind?

TICK_AGE: Final = 2
KILL_AGE: Final = 3


class Event:
    """One step of a beat that the player sees. `what` is one of the events in `names`."""

    def __init__(self, what: int, slot: int, other: int, after: bytearray) -> None:
        self.what = what
        self.slot = slot
        self.other = other  # a second slot that had a part in it, or NO_SLOT
        self.after = after  # the table, once this step is done

    def sight(self) -> bytes:
        """Return all that the step shows. Two of one dive look alike exactly if this is equal."""
        return bytes((self.what, self.slot, self.other)) + self.after[layout.RESULT : layout.ROW]


class _DiveOver(Exception):  # noqa: N818 - a win raises it too
    """Ends the beat at the step that ended the dive."""


class Beat:
    """Plays one move on a table.

    Every question about a hidden card goes to `holds`, and only when the answer matters. So the
    same steps serve the game, which knows the row, and `belief`, which knows only what is possible.
    """

    def __init__(self, state: bytearray, holds: Oracle) -> None:
        self.state = state
        self.holds = holds
        self.events: list[Event] = []

    def play(self, move: int) -> list[Event]:
        state = self.state
        state[layout.BEATS_PLAYED] += 1
        state[layout.SCANNED_SLOT] = state[layout.SCANNED_FACE] = 0
        try:
            self.age_casts()
            self.act(moves.verb(move), moves.slot(move), moves.script(move))
            shredders = self.shred()
            for slot in range(table.width(state)):
                if table.cast_age(state, slot) == TICK_AGE:
                    self.tick(slot, shredders.get(slot, NO_SLOT))
            if state[layout.BEAT] == names.BEATS:
                self.tell(names.RED)
                self.harvest([slot for slot in table.living(state) if self.is_ripe(slot)])
                self.finish_red()
            self.stir()
            state[layout.CYCLE] += state[layout.BEAT] == names.BEATS
            state[layout.BEAT] = state[layout.BEAT] % names.BEATS + 1
        except _DiveOver:
            pass
        return self.events

    def age_casts(self) -> None:
        for age in range(layout.CARDS + layout.CAST_AGE, layout.ROW, layout.CARD_SIZE):
            if self.state[age]:
                self.state[age] += 1

    def act(self, verb: int, slot: int, script: int) -> None:
        """Make the player's move."""
        state = self.state
        card = table.card_at(slot)
        if verb == names.SCAN:
            self.carry(verb, READY, SPENT)
            state[layout.SCANNED_SLOT] = slot
            state[layout.SCANNED_FACE] = self.read(slot)
        elif verb == names.HIBERNATE:
            self.carry(verb, READY, SPENT)
            state[card] |= layout.IS_SIDEWAYS
        elif verb == names.RECYCLE:
            self.carry(script, READY, SPENT)
            self.bank()
        elif verb != names.STALL:
            state[card + layout.CAST_AGE] = 1
            state[card + layout.CAST_VERB] = verb
            state[card + layout.CAST_PAYMENT] = script
            self.carry_cast(slot, READY, HELD)
        self.tell(names.PLAYED, slot if verb < names.RECYCLE else NO_SLOT)
        if verb == names.SCAN:
            self.alert_sentries(slot)

    def read(self, slot: int) -> int:
        """Return the kind of a card."""
        for kind in range(names.MOB, names.KINDS):
            if self.holds(self.state, slot, kind):
                return kind
        raise ValueError("no such card")

    def bank(self) -> None:
        self.state[layout.RAM] += 1

    def alert_sentries(self, scanned: int) -> None:
        state = self.state
        for slot in range(scanned - 1, scanned + 2):
            if (
                table.is_alive(state, slot)
                and not table.is_sideways(state, slot)
                and self.holds(state, slot, names.SENTRY)
            ):
                state[table.card_at(slot)] |= layout.IS_ALERTED
                self.tell(names.ALERTED, slot, scanned)

    def shred(self) -> dict[int, int]:
        """Straighten the cards beside shredders. Return the shredder of each."""
        shredders = {}
        for slot in table.living(self.state, layout.IS_SIDEWAYS):
            shredder = self.find(self.neighbours(slot), names.SHREDDER)
            if shredder != NO_SLOT:
                shredders[slot] = shredder
                self.state[table.card_at(slot)] ^= layout.IS_SIDEWAYS
                self.tell(names.SHREDDED, slot)
        return shredders

    def tick(self, slot: int, shredder: int) -> None:
        if not table.is_sideways(self.state, slot):
            self.flip(slot, names.BY_TICK, shredder)
        self.tell(names.COVERED, slot)

    def finish_red(self) -> None:
        state = self.state
        for slot in table.living(state, layout.IS_ALERTED):
            if not table.is_sideways(state, slot):
                self.flip(slot, names.BY_SENTRY)
            state[table.card_at(slot)] ^= layout.IS_ALERTED
            self.tell(names.CALMED, slot)
        jammed = table.living(state, layout.IS_SIDEWAYS)
        for slot in jammed:
            state[table.card_at(slot)] ^= layout.IS_SIDEWAYS
            if not table.has_power(state, names.GENTLE_JAM):
                self.flip(slot, names.BY_JAM)
        if jammed:
            self.tell(names.STRAIGHTENED)
        for script in range(SCRIPTS):
            for _ in range(state[layout.HAND + SPENT * SCRIPTS + script]):
                self.carry(script, SPENT, READY)
        self.tell(names.RETURNED)
        self.check_cleared()
        if table.cycle(state) == table.trace(state):
            self.end(names.TRACED, names.FOUND)

    def stir(self) -> None:
        """End the beat. These rows lie still."""

    def is_ripe(self, slot: int) -> bool:
        age = table.cast_age(self.state, slot)
        if age == TICK_AGE:
            return table.cast_verb(self.state, slot) == names.CONDENSE
        return age >= KILL_AGE

    def harvest(self, ripe: list[int]) -> None:
        for slot in ripe:
            self.kill(slot, SPENT)

    def kill(self, slot: int, place: int) -> None:
        """Resolve the cast on a card, and send the cast's scripts to `place`."""
        state = self.state
        verb = table.cast_verb(state, slot)
        was_jammed = table.is_sideways(state, slot)
        self.carry_cast(slot, HELD, place)
        card = table.card_at(slot)
        state[card] &= layout.ORIGIN
        state[card + 1 : card + layout.CARD_SIZE] = bytes(layout.CARD_SIZE - 1)
        self.tell(names.KILLED, slot)
        listeners = self.listeners(slot)
        for kind, cause in self.alarms(verb):
            self.flip_any(listeners, kind, cause, slot)
        if listeners and not was_jammed and self.holds(state, slot, names.TRIPWIRE):
            self.flip(listeners[0], names.BY_CHAIN, slot)

    def neighbours(self, slot: int) -> list[int]:
        return [beside for beside in (slot - 1, slot + 1) if table.is_alive(self.state, beside)]

    def listeners(self, slot: int) -> list[int]:
        """Return the cards that a death in `slot` can reach."""
        return self.neighbours(slot)

    def alarms(self, verb: int) -> list[tuple[int, int]]:
        """Return the kinds that flip beside a death dealt by `verb`, each with its cause."""
        return [(names.WARDEN, names.BY_WARDEN)]

    def find(self, slots: list[int], kind: int) -> int:
        """Return the first of `slots` that holds `kind`, or NO_SLOT."""
        for slot in slots:
            if self.holds(self.state, slot, kind):
                return slot
        return NO_SLOT

    def flip_any(self, slots: list[int], kind: int, cause: int, culprit: int = NO_SLOT) -> None:
        slot = self.find(slots, kind)
        if slot != NO_SLOT:
            self.flip(slot, cause, culprit)

    def flip(self, slot: int, cause: int, culprit: int = NO_SLOT) -> None:
        self.state[layout.CAUSE] = cause
        self.state[layout.FLIPPED_SLOT] = slot
        self.state[layout.CULPRIT_SLOT] = culprit
        self.state[layout.RESULT] = names.EXECUTED
        self.tell(names.FLIPPED, slot, culprit)
        raise _DiveOver

    def check_cleared(self) -> None:
        if not table.living(self.state):
            self.end(names.WON, names.CLEARED)

    def end(self, result: int, event: int) -> None:
        self.state[layout.RESULT] = result
        self.tell(event)
        raise _DiveOver

    def swap(self, slot: int, other: int) -> None:
        """Exchange two slots. A card's jam, alert, cast and scanned face go with it."""
        state, size = self.state, layout.CARD_SIZE
        here, there = table.card_at(slot), table.card_at(other)
        record = state[here : here + size]
        state[here : here + size] = state[there : there + size]
        state[there : there + size] = record
        if state[layout.SCANNED_FACE] and state[layout.SCANNED_SLOT] in (slot, other):
            state[layout.SCANNED_SLOT] = slot + other - state[layout.SCANNED_SLOT]

    def carry(self, script: int, source: int, place: int) -> None:
        """Take one copy of a script from one place to another."""
        self.state[layout.HAND + source * SCRIPTS + script] -= 1
        self.state[layout.HAND + place * SCRIPTS + script] += 1

    def carry_cast(self, slot: int, source: int, place: int) -> None:
        self.carry(BREACH, source, place)
        if table.cast_verb(self.state, slot) != BREACH:
            self.carry(table.cast_payment(self.state, slot), source, place)

    def tell(self, what: int, slot: int = NO_SLOT, other: int = NO_SLOT) -> None:
        self.events.append(Event(what, slot, other, self.state[: layout.TABLE_SIZE]))
