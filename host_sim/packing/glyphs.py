"""Packs the font from content/font.txt."""

from collections.abc import Iterator

from core.gfx import font
from host_sim.packing.archive import Entry
from host_sim.packing.art import columns
from host_sim.packing.text import encode
from host_sim.support import typeface
from host_sim.support.errors import UserError


def glyphs() -> dict[str, bytes]:
    """Return the columns of each character, by the character that content files use."""
    drawn = {" ": bytes(typeface.SPACE_WIDTH)}
    for character, shape in typeface.drawings().items():
        drawn[character] = columns(["." * len(shape[0]), *shape]) + b"\0"
    return drawn


def entries() -> Iterator[Entry]:
    """Yield the font: the glyphs in the order of their codes, each padded to one size."""
    by_code = {}
    for character, shape in glyphs().items():
        if len(shape) > font.GLYPH_SIZE:
            raise UserError(f"font.txt: {character} is wider than {font.GLYPH_SIZE - 1} pixels")
        by_code[encode(character)[0]] = shape
    shapes = [by_code.get(code, b"") for code in range(max(by_code) + 1)]
    yield "font.widths", 0, bytes(map(len, shapes))
    yield "font", 0, b"".join(shape.ljust(font.GLYPH_SIZE, b"\0") for shape in shapes)
