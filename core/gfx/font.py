"""Turns text into columns of pixels, measures it and breaks it into lines."""

from __future__ import annotations

from typing import Final

from core import assets

# Glyphs are padded to one size in one string: as separate objects they take four times the heap.
GLYPH_SIZE: Final = 9
PADDING: Final = b"\xff"  # no glyph lights its top row, so no column of one can equal this

_glyphs = _widths = b""


def load() -> None:
    """Read the glyphs from the pack."""
    global _glyphs, _widths
    _widths = assets.blob("font.widths")
    _glyphs = assets.blob("font")


def render(text: str) -> bytes:
    """Return one byte for each column of `text`. The last column is blank."""
    glyphs = _glyphs
    padded = [glyphs[code * GLYPH_SIZE : (code + 1) * GLYPH_SIZE] for code in text.encode()]
    return b"".join(padded).replace(PADDING, b"")


def width(text: str) -> int:
    """Return the pixels that `text` takes, its last blank column included."""
    widths = _widths
    total = 0
    for code in text.encode():
        total += widths[code]
    return total


def wrap(text: str, room: int) -> list[str]:
    """Break `text` at spaces into lines of at most `room` pixels. A newline always breaks."""
    space = width(" ")
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        used = 0
        for word in paragraph.split(" "):
            needed = width(word)
            if not line:
                line, used = word, needed
            elif used + space + needed <= room:
                line += " " + word
                used += space + needed
            else:
                lines.append(line)
                line, used = word, needed
        lines.append(line)
    return lines
