"""Packs each dive: what a board needs to deal and to review it, its briefing and its lesson."""

from collections.abc import Iterator

from core.dive import layout
from host_sim.dive import lesson, proofs
from host_sim.dive.catalogue import Dive, dives, kinds
from host_sim.dive.dive_file import KEYS, DiveFile, dive_files
from host_sim.dive.wording import Wording
from host_sim.packing.archive import Entry
from host_sim.packing.text import encode


def entries() -> Iterator[Entry]:
    wording = Wording()
    yield "deals.count", 0, bytes([len(dives())])
    for number, file in dive_files().items():
        dive = dives()[number]
        taught = lesson.read(number)
        wording.check(number, taught)
        yield from _briefing(number, file)
        yield from lesson_entries(number, taught)
        yield "deals.openings", number, b"".join(_openings(dive))
        yield "deals.rows", number, kinds("".join(proofs.dealt_rows(dive)))
        yield "deals.lawful", number, lawful_bits(dive)


def lawful_bits(dive: Dive) -> bytes:
    """Return a bit for each order of the roster, set if the law allows it."""
    orders, lawful = dive.orders(), set(dive.lawful_rows())
    bits = sum(1 << rank for rank, order in enumerate(orders) if order in lawful)
    return bits.to_bytes(-(-len(orders) // 8), "little")


def _openings(dive: Dive) -> Iterator[bytes]:
    for loadout in range(len(dive.loadouts)):
        state = dive.opening(dive.fixed_row, loadout)
        state[layout.PAR] = proofs.par(dive, loadout)
        yield bytes(state[: layout.TABLE_SIZE])


def _briefing(number: int, file: DiveFile) -> Iterator[Entry]:
    for key in KEYS["briefing"]:
        yield f"dive.{key}", number, encode(file.briefing.get(key, str))
    if len(file.loadouts()) > 1:
        for index, loadout in enumerate(file.loadouts()):
            yield f"dive.loadout.{number}", index, encode(loadout.get("says", str))


def lesson_entries(number: int, taught: lesson.Lesson) -> Iterator[Entry]:
    """Yield its table, its guided moves, and the words before each move and after all."""
    line = taught.guided
    yield "lesson.row", number, encode(line.row)
    yield "lesson.loadout", number, bytes([line.loadout])
    yield "lesson.spare", number, bytes([taught.spare])
    yield "lesson.moves", number, b"".join(move.to_bytes(2, "big") for move in line.moves)
    yield "lesson.farewell", number, encode(taught.farewell)
    for played, speech in enumerate(taught.speeches):
        yield f"lesson.speech.{number}", played, encode("\f".join(speech))
