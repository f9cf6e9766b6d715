"""Packs what a board needs to deal and to review: openings, fair rows and lawful rows."""

from collections.abc import Iterator

from core.dive import layout, names
from host_sim.dive import proofs
from host_sim.dive.catalogue import Dive, dives, kinds, masks
from host_sim.packing.archive import Entry


def entries() -> Iterator[Entry]:
    for number, dive in dives().items():
        yield "deals.openings", number, b"".join(_openings(dive))
        yield "deals.rows", number, kinds("".join(proofs.dealt_rows(dive)))
        yield "deals.masks", number, b"".join(_masks(dive))


def _openings(dive: Dive) -> Iterator[bytes]:
    for loadout in range(len(dive.loadouts)):
        state = dive.opening(dive.fixed_row, loadout)
        state[layout.PAR] = proofs.par(dive, loadout)
        yield bytes(state[: layout.TABLE_SIZE])


def _masks(dive: Dive) -> Iterator[bytes]:
    """Yield, for each slot and each card of the sorted roster, the lawful rows that have it."""
    rows = dive.lawful_rows()
    found = masks(rows)
    for slot in range(len(dive.fixed_row)):
        for kind in sorted(kinds(dive.fixed_row)):
            yield found[slot * names.KINDS + kind].to_bytes(-(-len(rows) // 8), "big")
