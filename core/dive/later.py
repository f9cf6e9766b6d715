"""What the dives from 4 on add to a beat: each repair, and the process that counters it."""

from __future__ import annotations

from core.dive import ladders, layout, names, stirring, table
from core.dive.beat import Beat
from core.dive.names import NO_SLOT, READY, SPENT


class LaterBeat(Beat):
    def act(self, verb: int, slot: int, script: int) -> None:
        if verb == names.MOVE:
            self.carry(verb, READY, SPENT)
            self.swap(slot, slot + 1)
            self.tell(names.PLAYED, slot, slot + 1)
            self.flip_any(self.upright([slot, slot + 1]), names.PIN, names.BY_PIN)
        elif verb == names.UPGRADE:
            ladders.buy(self.state, script)
            self.tell(names.PLAYED)
        else:
            super().act(verb, slot, script)

    def bank(self) -> None:
        state = self.state
        if table.can_bank(state):
            super().bank()
        state[layout.HAS_BANKED] = table.has_power(state, names.LADDERS)

    def tick(self, slot: int, shredder: int) -> None:
        if table.cast_verb(self.state, slot) == names.FAST:
            self.resist(slot)
            self.kill(slot, READY)
            self.check_cleared()
        else:
            super().tick(slot, shredder)

    def harvest(self, ripe: list[int]) -> None:
        state = self.state
        if len(table.living(state, layout.IS_SIDEWAYS)) > 1:
            self.flip_any(self.upright(table.living(state)), names.MUTEX, names.BY_MUTEX)
        gaps = []
        for slot in ripe:
            is_permanent = table.cast_verb(state, slot) == names.PERMANENT
            self.resist(slot)
            self.kill(slot, SPENT)
            if slot != ripe[0]:
                self.flip_any(self.upright(table.living(state)), names.ECHO, names.BY_ECHO, slot)
            if is_permanent:
                # No dive has both PERMANENT and a second BREACH, so no other slot is waiting.
                self.close_up(slot)
            else:
                gaps.append(slot)
        self.restart(gaps)
        self.drain()

    def resist(self, slot: int) -> None:
        if table.rule(self.state):
            stirring.resist(self, slot)

    def stir(self) -> None:
        if table.rule(self.state):
            stirring.answer(self)

    def listeners(self, slot: int) -> list[int]:
        neighbours = self.neighbours(slot)
        return self.upright(neighbours) if table.has_power(self.state, names.SHIELD) else neighbours

    def alarms(self, verb: int) -> list[tuple[int, int]]:
        if verb == names.SILENT:
            return [(names.WATCHDOG, names.BY_WATCHDOG)]
        alarms = super().alarms(verb)
        if table.beat(self.state) != names.BEATS:
            alarms.append((names.CRON, names.BY_CRON))
        return alarms

    def close_up(self, deleted: int) -> None:
        """Take a slot out of the row. Every card to its right slides left."""
        state = self.state
        state[layout.WIDTH] -= 1
        for slot in range(deleted, table.width(state)):
            self.swap(slot, slot + 1)
        self.tell(names.CLOSED_UP, deleted)
        slid = [slot for slot in table.living(state) if slot >= deleted]
        self.flip_any(self.upright(slid), names.PIN, names.BY_PIN)

    def restart(self, gaps: list[int]) -> None:
        """Bring back what has just died beside a daemon that outlived the kills."""
        beside_daemon = []
        for slot in gaps:
            if self.find(self.neighbours(slot), names.DAEMON) != NO_SLOT:
                beside_daemon.append(slot)
        for slot in beside_daemon:
            self.state[table.card_at(slot)] |= layout.IS_ALIVE
            self.tell(names.RESTARTED, slot)

    def drain(self) -> None:
        state = self.state
        state[layout.HAS_BANKED] = 0
        if (
            table.has_power(state, names.LADDERS)
            and table.ram(state)
            and self.find(self.upright(table.living(state)), names.LEECH) != NO_SLOT
        ):
            state[layout.RAM] = 0
            self.tell(names.DRAINED)

    def upright(self, slots: list[int]) -> list[int]:
        return [slot for slot in slots if not table.is_sideways(self.state, slot)]
