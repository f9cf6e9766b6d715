"""Turns text into columns of pixels, measures it and breaks it into lines."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

SEPARATOR: Final = b"\xff"  # no glyph lights its top row, so no column of one can equal this

# A dict, so that `map` can look a whole line up at the speed of C.
_glyphs: dict[int, bytes] = {}
_glyph: Callable[[int], Any] = _glyphs.get


def load() -> None:
    """Read the glyphs from the pack, once."""
    if not _glyphs:
        _glyphs.update(enumerate(assets.blob("font").split(SEPARATOR)))


def render(text: str) -> bytes:
    """Return one byte for each column of `text`. The last column is blank."""
    return b"".join(map(_glyph, text.encode()))


def width(text: str) -> int:
    """Return the pixels that `text` takes, its last blank column included."""
    return sum(map(len, map(_glyph, text.encode())))


def wrap(text: str, room: int) -> list[str]:
    """Break `text` at spaces into lines of at most `room` pixels. A newline always breaks."""
    # A board looks every new string up among its names, so this works in bytes up to a line's end.
    space = width(" ")
    lines = []
    for paragraph in text.encode().split(b"\n"):
        start = end = used = 0  # the line so far is paragraph[start:end], with a space after it
        for word in paragraph.split(b" "):
            needed = sum(map(len, map(_glyph, word)))
            if end - start < 2:
                start, used = end, needed
            elif used + space + needed <= room:
                used += space + needed
            else:
                lines.append(paragraph[start : end - 1].decode())
                start, used = end, needed
            end += len(word) + 1
        lines.append(paragraph[start:].decode())
    return lines
