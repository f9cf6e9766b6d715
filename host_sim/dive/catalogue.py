"""Reads the table of dives: each one's roster, law, powers and loadouts."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from core.dive import layout, names, table
from host_sim.support.content_files import CONTENT, read_toml

TABLES = CONTENT / "dive" / "tables"
SCRIPT_LETTERS = "shbm"


@dataclass(frozen=True)
class Loadout:
    hand: str  # a letter for each script
    trace: int
    powers: tuple[str, ...]


@dataclass(frozen=True)
class Dive:
    number: int
    fixed_row: str
    never: str
    loadouts: tuple[Loadout, ...]

    def orders(self) -> list[str]:
        """Return every order of the roster, sorted."""
        return orders(self.fixed_row, len(self.fixed_row))

    def lawful_rows(self) -> list[str]:
        """Return the rows that a player who has read the briefing must reckon with."""
        return [row for row in self.orders() if not (self.never and re.search(self.never, row))]

    def opening(self, row: str, loadout: int = 0) -> bytearray:
        """Return the state before the first move."""
        state = bytearray(layout.STATE_SIZE)
        state[layout.DIVE] = self.number
        state[layout.LOADOUT] = loadout
        state[layout.TRACE] = self.loadouts[loadout].trace
        state[layout.RESULT] = names.PLAYING
        state[layout.CYCLE] = state[layout.BEAT] = 1
        state[layout.WIDTH] = len(row)
        state[layout.POWERS] = sum(
            1 << getattr(names, power) for power in self.loadouts[loadout].powers
        )
        for letter in self.loadouts[loadout].hand:
            state[layout.HAND + SCRIPT_LETTERS.index(letter)] += 1
        for slot, kind in enumerate(kinds(row)):
            state[table.card_at(slot)] = layout.IS_ALIVE | slot
            state[layout.ROW + slot] = kind
        return state


@cache
def dives() -> dict[int, Dive]:
    """Return the dives by number."""
    entries = read_toml(TABLES / "dives.toml")
    return {
        int(number): Dive(
            int(number),
            entry["row"],
            entry.get("never", ""),
            tuple(
                Loadout(loadout["hand"], loadout["trace"], tuple(loadout["powers"]))
                for loadout in entry.get("loadouts", [entry])
            ),
        )
        for number, entry in entries.items()
    }


def kinds(row: str) -> bytes:
    return bytes(names.LETTERS.index(letter) for letter in row)


def orders(roster: str, length: int) -> list[str]:
    """Return every row of `length` cards drawn from a roster, sorted."""
    return sorted({"".join(order) for order in permutations(roster, length)})


def masks(rows: list[str]) -> list[int]:
    """Return what a `Belief` needs: for each slot and kind, a bit for each row that has it."""
    found = [0] * (len(rows[0]) * names.KINDS)
    for bit, row in enumerate(rows):
        for slot, kind in enumerate(kinds(row)):
            found[slot * names.KINDS + kind] |= 1 << bit
    return found
