"""Starts a dive. The openings and the fair rows come from the asset pack, proven on a desktop."""

from __future__ import annotations

from core import assets, rng
from core.dive import codes, layout, table
from core.dive.names import FIRST_ROSTER, LETTERS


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


def clear(state: bytearray) -> None:
    state[: layout.BOOKMARK] = bytes(layout.BOOKMARK)


def opening(dive: int, loadout: int = 0) -> bytearray:
    """Return the table at the start of a dive, with its fixed row."""
    openings = assets.blob("deals.openings", dive)
    if dive < FIRST_ROSTER:
        return bytearray(openings[loadout * layout.TABLE_SIZE : (loadout + 1) * layout.TABLE_SIZE])
    # A roster of the Descent has one opening, and takes any kit as its loadout.
    start = bytearray(openings)
    start[layout.LOADOUT] = loadout
    size = layout.CARDS - layout.POWERS
    kit = assets.blob("deals.kits")[loadout * size : (loadout + 1) * size]
    if not kit:
        raise ValueError("no such kit")
    start[layout.POWERS : layout.CARDS] = kit
    return start


def loadouts(dive: int) -> int:
    """Return how many hands the dive lets the player choose from."""
    return len(assets.blob("deals.openings", dive)) // layout.TABLE_SIZE


def roster(dive: int) -> bytes:
    start = opening(dive)
    return bytes(sorted(start[layout.ROW : layout.ROW + table.width(start)]))


def lawful_sets(dive: int) -> list[tuple[int, int, bytes]]:
    """Return each slot and kind, with a bit for each lawful row that deals that kind there."""
    cards = roster(dive)
    places = [(slot, kind) for slot in range(len(cards)) for kind in sorted(set(cards))]
    packed = assets.blob("deals.masks", dive)
    size = len(packed) // len(places)
    return [
        (slot, kind, packed[at * size : (at + 1) * size]) for at, (slot, kind) in enumerate(places)
    ]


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
