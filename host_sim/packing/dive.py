"""Packs each dive: what a board needs to deal and to review it, its briefing and its lesson."""

from collections.abc import Iterator

from core.dive import layout, names
from host_sim.dive import notation, proofs
from host_sim.dive.catalogue import Dive, dives, kinds, masks
from host_sim.dive.dive_file import DiveFile, Part, dive_files
from host_sim.dive.verdict import judge
from host_sim.packing.archive import Entry
from host_sim.packing.text import encode
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError


def entries() -> Iterator[Entry]:
    topics = set(read_toml(CONTENT / "dive" / "codex.toml")["dive"]["codex"])
    yield "deals.count", 0, bytes([len(dives())])
    for number, file in dive_files().items():
        dive = dives()[number]
        yield from _briefing(number, file, topics)
        yield from _lesson(number, file.lesson)
        yield "deals.openings", number, b"".join(_openings(dive))
        yield "deals.rows", number, kinds("".join(proofs.dealt_rows(dive)))
        yield "deals.masks", number, lawful_masks(dive)


def lawful_masks(dive: Dive) -> bytes:
    """Return, for each slot and each kind in the roster, a bit for each lawful row that has it."""
    rows = dive.lawful_rows()
    found = masks(rows)
    return b"".join(
        found[slot * names.KINDS + kind].to_bytes(-(-len(rows) // 8), "little")
        for slot in range(len(dive.fixed_row))
        for kind in sorted(set(kinds(dive.fixed_row)))
    )


def _openings(dive: Dive) -> Iterator[bytes]:
    for loadout in range(len(dive.loadouts)):
        state = dive.opening(dive.fixed_row, loadout)
        state[layout.PAR] = proofs.par(dive, loadout)
        yield bytes(state[: layout.TABLE_SIZE])


def _briefing(number: int, file: DiveFile, topics: set[str]) -> Iterator[Entry]:
    part = file.briefing
    for key in ("title", "teaser", "poster", "topics", "story", "law"):
        yield f"dive.{key}", number, encode(part.get(key, str))
    for topic in (part.get("poster", str), *part.get("topics", str).split()):
        if topic not in topics:
            raise part.fault(f"names {topic!r}, which is not a topic in codex.toml")
    if len(file.loadouts()) > 1:
        for index, loadout in enumerate(file.loadouts()):
            yield f"dive.loadout.{number}", index, encode(loadout.get("says", str))


def _lesson(number: int, part: Part) -> Iterator[Entry]:
    """Yield its table, its guided moves, and the words before each move and after all."""
    steps = part.get("steps", list)
    if not all(step and type(step) is list and {*map(type, step)} == {str} for step in steps):
        raise part.fault('steps must each be like ["b1", "What the guide says first."]')
    text = " ".join([str(number), part.get("table", str), *(step[0] for step in steps)])
    try:
        line = notation.parse_line(text)
    except UserError as error:
        raise part.fault(str(error)) from None
    assert line
    if (verdict := judge(line)).result != "playing":
        raise part.fault(f"steps must leave the dive in play, not {verdict}")
    if not 0 <= part.get("spare", int) < len(line.row):
        raise part.fault(f"spare must be from 0 to {len(line.row) - 1}")
    yield "lesson.row", number, encode(line.row)
    yield "lesson.loadout", number, bytes([line.loadout])
    yield "lesson.spare", number, bytes([part.get("spare", int)])
    yield "lesson.moves", number, b"".join(move.to_bytes(2, "big") for move in line.moves)
    yield "lesson.farewell", number, encode(part.get("farewell", str))
    for played, speech in enumerate([*(step[1:] for step in steps), part.texts("alone")]):
        yield f"lesson.speech.{number}", played, encode("\f".join(speech))
