"""Packs the Descent: the results of its proofs, and the words of its tables."""

from collections.abc import Iterator

from core.descent import kit as kits
from core.descent import path
from core.dive import layout, names
from host_sim.descent_tables import catalogue, offers, proofs
from host_sim.dive import lesson, wording
from host_sim.dive.catalogue import kinds
from host_sim.dive.dive_file import Part
from host_sim.packing import word_lists
from host_sim.packing.archive import Entry
from host_sim.packing.art import read_art
from host_sim.packing.dive import lawful_bits, lesson_entries
from host_sim.packing.text import encode
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

_GLYPH_TOP = 3  # rows of a card above its glyph
_DIVIDER = 0x2AAA


def entries() -> Iterator[Entry]:
    yield from results()
    yield from _depths()
    processes = _processes()
    for number, roster in catalogue.rosters().items():
        yield "dive.title", number, encode(roster.name)
        law = f"LAW: {roster.law}" if roster.law else "No law: any order is dealt."
        yield "dive.law", number, encode(law)
    for number, upgrade in enumerate(catalogue.upgrades()):
        counter = processes[names.LETTERS.index(upgrade.counter)]
        note = f"{upgrade.gives}\nBrings {counter}: +{{}} pts"
        yield "descent.upgrade.note", number, encode(note)
        for key in ("name", "topic", "lesson"):
            yield f"descent.upgrade.{key}", number, encode(getattr(upgrade, key))
    for name, kind, sprite in read_art(CONTENT / "dive" / "cards.art"):
        if name == "dive.glyph":
            yield "descent.glyph", kind, _two_pages(sprite)


def results() -> Iterator[Entry]:
    """Yield all that a board carries of the search. No pair without a strategy gets in."""
    rosters = catalogue.rosters()
    stored = {number: proofs.stored(roster) for number, roster in rosters.items()}
    for pair in offers.pairs():
        if catalogue.spell_kit(pair.kit) not in stored[pair.roster.dive.number]:
            raise UserError(f"the Descent's {pair} is not proven: run `make search`")
    for number, roster in rosters.items():
        dive = roster.dive
        yield (
            "deals.roster",
            number,
            bytes([dive.loadouts[0].trace, dive.rule]) + kinds(dive.fixed_row),
        )
        yield "deals.lawful", number, lawful_bits(dive)
        yield "descent.needs", number, bytes(sorted(roster.needs))
    yield "descent.count", 0, bytes([len(rosters)])
    any_dive = rosters[names.FIRST_ROSTER].dive
    for kit in range(kits.KITS):
        yield "deals.kit", kit, bytes(any_dive.opening(any_dive.fixed_row, kit)[: layout.CARDS])
    for depth in catalogue.depths():
        for level in range(1, len(depth.levels) + 1):
            pools = [offers.pools(depth).get((kit, level), []) for kit in range(kits.KITS)]
            numbers = [bytes(roster.dive.number for roster in pool) for pool in pools]
            packed = b"".join(each.ljust(path.POOL_SIZE, b"\0") for each in numbers)
            yield "descent.pools", depth.number * path.STEPS + level, packed


def _depths() -> Iterator[Entry]:
    """Yield each depth's row, in the order of `core.descent.depths`, its words and its lesson."""
    lessons = bytearray(names.KINDS)
    for depth in catalogue.depths():
        taught_on = 0
        if depth.lesson:
            part = Part(catalogue.TABLES / "depths.toml", "depth.lesson", depth.lesson)
            dive = catalogue.roster_named(part.get("roster", str)).dive
            taught = lesson.read_part(part, dive)
            wording.check_lesson(part, taught)
            yield from lesson_entries(dive.number, taught)
            taught_on = lessons[_kind_named(part)] = dive.number
        time = (depth.spare, depth.carry, depth.respite)
        points = (depth.level_points, depth.cycle_points)
        levels = [level for fork in depth.rows for level in fork]
        row = [*time, depth.upgrades, *points, taught_on, *depth.prices, *depth.bounties, *levels]
        yield "descent.depth", depth.number, bytes(row)
        for key in ("name", "teaser", "welcome"):
            yield f"descent.depth.{key}", depth.number, encode(getattr(depth, key))
    yield "descent.lessons", 0, bytes(lessons)


def _processes() -> dict[int, str]:
    listed = read_toml(CONTENT / "dive" / "codex.toml")["dive"]["process"]
    return {kind: name for kind, _, name in word_lists.indexed("dive.process", listed)}


def _kind_named(part: Part) -> int:
    for kind, name in _processes().items():
        if name == part.get("process", str).upper():
            return kind
    raise part.fault("process must be one of those in codex.toml")


def _two_pages(glyph: bytes) -> bytes:
    """Return a card's glyph with the blank rows above it cut away, after a dotted line."""
    width = glyph[0]
    columns = [int.from_bytes(glyph[1 + x :: width], "little") >> _GLYPH_TOP for x in range(width)]
    columns = [_DIVIDER, 0, *columns]
    return bytes([len(columns), *(c & 0xFF for c in columns), *(c >> 8 & 0xFF for c in columns)])
