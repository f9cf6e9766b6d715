"""The rules of each dive: its roster, law, powers and loadouts."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from core.dive import layout, names, table
from host_sim.dive.dive_file import DiveFile, Part, dive_files

SCRIPT_LETTERS = "shbm"
POWERS = {
    "GENTLE_JAM": names.GENTLE_JAM,
    "DEEP_SCAN": names.DEEP_SCAN,
    "SHIELD": names.SHIELD,
    "LADDERS": names.LADDERS,
    "CONDENSE": names.CONDENSE,
    "SILENT": names.SILENT,
    "FAST": names.FAST,
    "PERMANENT": names.PERMANENT,
}

_MOST_SCRIPTS = 6  # that the screen has room for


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
    rule: int = names.STILL

    def orders(self) -> list[str]:
        """Return every order of the roster, sorted."""
        return orders(self.fixed_row, len(self.fixed_row))

    def lawful_rows(self) -> list[str]:
        """Return the rows that a player who has read the briefing must reckon with."""
        return [row for row in self.orders() if not (self.never and re.search(self.never, row))]

    def has_law(self) -> bool:
        return bool(self.never) and self.lawful_rows() != self.orders()

    def opening(self, row: str, loadout: int = 0) -> bytearray:
        """Return the state before the first move."""
        state = bytearray(layout.STATE_SIZE)
        state[layout.DIVE] = self.number
        state[layout.LOADOUT] = loadout
        state[layout.TRACE] = self.loadouts[loadout].trace
        state[layout.RESULT] = names.PLAYING
        state[layout.CYCLE] = state[layout.BEAT] = 1
        state[layout.WIDTH] = len(row)
        state[layout.RULE] = self.rule
        state[layout.POWERS] = sum(
            1 << POWERS[power] for power in set(self.loadouts[loadout].powers)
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
    return {number: _read_rules(number, file) for number, file in dive_files().items()}


def _read_rules(number: int, file: DiveFile) -> Dive:
    part = file.rules
    row = part.get("row", str).upper()
    if not re.fullmatch(f"[{names.LETTERS[1:]}]{{2,{names.MAX_SLOTS}}}", row):
        raise part.fault(f"row must be 2 to {names.MAX_SLOTS} of the cards {names.LETTERS[1:]}")
    never = part.get("never", str) if "never" in part.entries else ""
    try:
        re.compile(never)
    except re.error as error:
        raise part.fault(f"never is not a regular expression: {error}") from None
    if never and re.search(never, row):
        raise part.fault(f"row {row} breaks the dive's own law, never = {never!r}")
    return Dive(number, row, never, tuple(map(_read_loadout, file.loadouts())))


def _read_loadout(part: Part) -> Loadout:
    hand, trace, powers = (
        part.get("hand", str).lower(),
        part.get("trace", int),
        part.texts("powers"),
    )
    if not re.fullmatch(f"[{SCRIPT_LETTERS}]{{1,{_MOST_SCRIPTS}}}", hand):
        raise part.fault(f"hand must be 1 to {_MOST_SCRIPTS} of the scripts {SCRIPT_LETTERS}")
    if not 1 <= trace <= layout.LONGEST_TRACE:
        raise part.fault(f"trace must be from 1 to {layout.LONGEST_TRACE}")
    if not set(powers) <= POWERS.keys():
        raise part.fault(f"powers must be among {', '.join(POWERS)}")
    if "PERMANENT" in powers and hand.count("b") > 1:
        raise part.fault("cannot have both PERMANENT and a second BREACH")
    return Loadout(hand, trace, tuple(powers))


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
