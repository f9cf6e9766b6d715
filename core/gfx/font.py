"""Turns text into columns of pixels, measures it and breaks it into lines."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, modules

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

GLYPH_SIZE: Final = 9  # in the pack, each is padded to this
_ROOM_FOR_OBJECTS: Final = 20 * 1024  # words of free heap

_glyphs = _widths = b""
_line = bytearray(128)
_extend_line: Callable[[bytes], Any] = _line.extend


def _cut(code: int) -> bytes:
    return _glyphs[code * GLYPH_SIZE : code * GLYPH_SIZE + _widths[code]]


_glyph: Callable[[int], Any] = _cut


def load() -> None:
    """Read the glyphs from the pack, once."""
    global _glyphs, _widths, _glyph
    if not _widths:
        _widths = assets.blob("font.widths")
        _glyphs = assets.blob("font")
        # As objects in a dict they take 4 KB more, but `map` finds them at the speed of C.
        if modules.room() > _ROOM_FOR_OBJECTS:
            _glyph = {code: _cut(code) for code in range(len(_widths))}.get
            _glyphs = b""


def columns(text: str) -> bytearray:
    """Return one byte for each column of `text`, in a buffer that the next call overwrites."""
    _line[:] = b""
    any(map(_extend_line, map(_glyph, text.encode())))  # a loop that runs in C
    return _line


def render(text: str) -> bytes:
    """The same, to keep. The last column is blank."""
    return bytes(columns(text))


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
