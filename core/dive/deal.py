"""Starts a dive. The openings and the fair rows come from the asset pack, proven on a desktop."""

from __future__ import annotations

from typing import Final

from core import assets, rng
from core.dive import codes, layout, table
from core.dive.names import FIRST_ROSTER, LETTERS

_CARDS_AT: Final = 2  # of a packed roster, after its trace and its rule


def fresh(state: bytearray, dive: int, entropy: bytes, endless: bool = False) -> None:
    """Deal a fair row, each as likely as the next."""
    generator = bytearray(rng.SIZE)
    rng.seed(generator, 0, entropy)
    rows = len(assets.blob("deals.rows", dive)) // len(roster(dive))
    for _ in range(codes.COUNT):
        drawn = rng.below(generator, 0, codes.COUNT) + 1
        # The codes that are left over when all are shared out would favour the first rows.
        if codes.scramble(dive, drawn) < codes.COUNT - codes.COUNT % rows:
            break
    from_code(state, dive, drawn)
    state[layout.MODE] = layout.IS_FRESH | (layout.IS_ENDLESS if endless else 0)


def from_code(state: bytearray, dive: int, code: int) -> None:
    """Deal the fair row that a code names."""
    fixed(state, dive)
    rows = assets.blob("deals.rows", dive)
    width = table.width(state)
    first = codes.scramble(dive, code) * width % len(rows)
    state[layout.ROW : layout.ROW + width] = rows[first : first + width]
    layout.put_word(state, layout.CODE, code)


def fixed(state: bytearray, dive: int) -> None:
    """Deal the dive's fixed row."""
    clear(state)
    state[: layout.TABLE_SIZE] = opening(dive)


def from_row(state: bytearray, dive: int, letters: str) -> None:
    """Deal any order of the roster, fair or not. Raise ValueError if it is not one."""
    row = [LETTERS.find(letter) for letter in letters.upper()]
    if sorted(row) != list(roster(dive)):
        raise ValueError(letters)
    fixed(state, dive)
    state[layout.ROW : layout.ROW + len(row)] = bytes(row)


def declare(state: bytearray, loadout: int) -> None:
    """Take up one of the dive's loadouts, and go back to before the first move."""
    state[: layout.ROW] = opening(table.dive(state), loadout)[: layout.ROW]
    state[layout.TRACE] += state[layout.CYCLES_BROUGHT]


def clear(state: bytearray) -> None:
    state[: layout.BOOKMARK] = bytes(layout.BOOKMARK)


def opening(dive: int, loadout: int = 0) -> bytearray:
    """Return the table at the start of a dive, with its fixed row."""
    size = layout.TABLE_SIZE
    if dive < FIRST_ROSTER:
        return bytearray(assets.blob("deals.openings", dive)[loadout * size : (loadout + 1) * size])
    # A roster of the Descent takes any kit as its loadout.
    start = bytearray(assets.blob("deals.kit", loadout) + bytes(size - layout.CARDS))
    packed = assets.blob("deals.roster", dive)
    width = len(packed) - _CARDS_AT
    start[layout.DIVE], start[layout.WIDTH] = dive, width
    start[layout.TRACE], start[layout.RULE] = packed[0], packed[1]
    for slot in range(width):
        start[table.card_at(slot)] = layout.IS_ALIVE | slot
    start[layout.ROW : layout.ROW + width] = packed[_CARDS_AT:]
    return start


def loadouts(dive: int) -> int:
    """Return how many hands the dive lets the player choose from."""
    if dive >= FIRST_ROSTER:
        return 1
    return len(assets.blob("deals.openings", dive)) // layout.TABLE_SIZE


def roster(dive: int) -> bytes:
    start = opening(dive)
    return bytes(sorted(start[layout.ROW : layout.ROW + table.width(start)]))


def trace(dive: int, loadout: int = 0) -> int:
    return table.trace(opening(dive, loadout))


def par(dive: int, loadout: int = 0) -> int:
    """Return the cycles in which the best strategy with no gamble clears its worst row."""
    return opening(dive, loadout)[layout.PAR]


def loadout(state: bytearray) -> int:
    return state[layout.LOADOUT]


def code(state: bytearray) -> int:
    """Return the deal's code, or 0 for a fixed or given row."""
    return layout.word(state, layout.CODE)
