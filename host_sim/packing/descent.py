"""Packs the Descent: the results of its proofs, and the words of its tables."""

from collections.abc import Iterator

from core.descent import kit as kits
from core.descent import path
from core.dive import layout, names
from host_sim.descent_tables import catalogue, proofs
from host_sim.packing import word_lists
from host_sim.packing.archive import Entry
from host_sim.packing.art import read_art
from host_sim.packing.dive import lawful_masks
from host_sim.packing.text import encode
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

_GLYPH_TOP = 3  # rows of a card above its glyph
_DIVIDER = 0x2AAA


def entries() -> Iterator[Entry]:
    yield from results()
    listed = read_toml(CONTENT / "dive" / "codex.toml")["dive"]["process"]
    processes = {kind: name for kind, _, name in word_lists.indexed("dive.process", listed)}
    for number, roster in catalogue.rosters().items():
        yield "dive.title", number, encode(roster.name)
        law = f"LAW: {roster.law}" if roster.law else "No law: any order is dealt."
        yield "dive.law", number, encode(law)
    for number, upgrade in enumerate(catalogue.upgrades()):
        counter = processes[names.LETTERS.index(upgrade.counter)]
        note = f"{upgrade.gives}\nBrings {counter}: +{upgrade.bounty} pts"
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
    for pair in catalogue.pairs():
        if catalogue.spell_kit(pair.kit) not in stored[pair.roster.dive.number]:
            raise UserError(f"the Descent's {pair} is not proven: run `make search`")
    for number, roster in rosters.items():
        opening = roster.dive.opening(roster.dive.fixed_row)
        yield "deals.openings", number, bytes(opening[: layout.TABLE_SIZE])
        yield "deals.masks", number, lawful_masks(roster.dive)
    counts = [len(roster.dive.lawful_rows()) for roster in rosters.values()]
    yield "descent.rows", 0, b"".join(count.to_bytes(2, "big") for count in counts)
    yield "descent.bounties", 0, bytes(roster.bounty for roster in rosters.values())
    any_dive = rosters[names.FIRST_ROSTER].dive
    openings = [any_dive.opening(any_dive.fixed_row, kit) for kit in range(kits.KITS)]
    yield "deals.kits", 0, b"".join(each[layout.POWERS : layout.CARDS] for each in openings)
    for level in catalogue.LEVELS:
        pools = [catalogue.pools().get((kit, level), []) for kit in range(kits.KITS)]
        numbers = [bytes(roster.dive.number for roster in pool) for pool in pools]
        yield (
            "descent.pools",
            level,
            b"".join(each.ljust(path.POOL_SIZE, b"\0") for each in numbers),
        )


def _two_pages(glyph: bytes) -> bytes:
    """Return a card's glyph with the blank rows above it cut away, after a dotted line."""
    width = glyph[0]
    columns = [int.from_bytes(glyph[1 + x :: width], "little") >> _GLYPH_TOP for x in range(width)]
    columns = [_DIVIDER, 0, *columns]
    return bytes([len(columns), *(c & 0xFF for c in columns), *(c >> 8 & 0xFF for c in columns)])
