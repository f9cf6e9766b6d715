"""Packs sprites: rows of `#` and `.` under a `[name]` or `[name index]` heading.

A line that starts with `;`, or with `#` and a space, is a comment.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from core.gfx.canvas import PAGE, WIDTH
from host_sim.packing.archive import Entry
from host_sim.support.content_files import CONTENT, read_text
from host_sim.support.errors import UserError

_HEADING = re.compile(r"\[\s*([^\s\]]+)(?:\s+(\d{1,5}))?\s*\]")
_ROW = re.compile(rf"[#.]{{1,{WIDTH}}}")


def columns(rows: Sequence[str]) -> bytes:
    """Return up to eight rows as one byte for each column, top row in bit 0."""
    return bytes(
        sum(1 << y for y, pixel in enumerate(column) if pixel == "#")
        for column in zip(*rows, strict=True)
    )


def sprite(rows: Sequence[str]) -> bytes:
    """Return rows of equal length in the form that Canvas.blit draws."""
    pages = (columns(rows[top : top + PAGE]) for top in range(0, len(rows), PAGE))
    return bytes([len(rows[0])]) + b"".join(pages)


def read_art(path: Path) -> Iterator[Entry]:
    """Yield the sprites of one file."""
    drawings: list[tuple[str, int, list[str]]] = []
    for number, raw in enumerate(read_text(path).splitlines(), 1):
        line = raw.strip()
        if not line or line.startswith((";", "# ")):
            continue
        if heading := _HEADING.fullmatch(line):
            drawings.append((heading[1], int(heading[2] or 0), []))
        elif not drawings or not _ROW.fullmatch(line):
            raise UserError(f"{path} line {number}: expected [name], or 1 to {WIDTH} of # and .")
        elif (rows := drawings[-1][2]) and len(line) != len(rows[0]):
            raise UserError(f"{path} line {number}: {len(line)} wide, below {len(rows[0])} wide")
        else:
            rows.append(line)
    for name, index, rows in drawings:
        if not rows:
            raise UserError(f"{path}: [{name}] has no rows")
        yield name, index, sprite(rows)


def entries() -> Iterator[Entry]:
    """Yield the sprites of every .art file."""
    for path in sorted(CONTENT.rglob("*.art")):
        yield from read_art(path)
