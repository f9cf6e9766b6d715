"""Turns text into columns of pixels, measures it and breaks it into lines."""

from __future__ import annotations

from typing import Final

from core import assets, modules

GLYPH_SIZE: Final = 9  # in the pack, each is padded to this
_ROOM_FOR_OBJECTS: Final = 20 * 1024  # words of free heap

_packed = _widths = b""
_glyphs: tuple[bytes, ...] = ()
_line = bytearray(128)


def load() -> None:
    """Read the glyphs from the pack, once."""
    global _packed, _widths, _glyphs
    if not _widths:
        _widths = assets.blob("font.widths")
        _packed = assets.blob("font")
        # Cut apart they take 3 KB more, but then text is drawn with no garbage.
        if modules.room() > _ROOM_FOR_OBJECTS:
            _glyphs = tuple([_cut(code) for code in range(len(_widths))])
            _packed = b""


def _cut(code: int) -> bytes:
    return _packed[code * GLYPH_SIZE : code * GLYPH_SIZE + _widths[code]]


def columns(text: str) -> bytearray:
    """Return one byte for each column of `text`, in a buffer that the next call overwrites."""
    line, glyphs = _line, _glyphs
    line[:] = b""
    for code in text.encode():  # `map` is no quicker, and a board's allocates at every step
        line += glyphs[code] if glyphs else _cut(code)
    return line


def render(text: str) -> bytes:
    """The same, to keep. The last column is blank."""
    return bytes(columns(text))


def width(text: str) -> int:
    """Return the pixels that `text` takes, its last blank column included."""
    return _measure(text.encode())


def _measure(codes: bytes) -> int:
    widths, total = _widths, 0
    for code in codes:
        total += widths[code]
    return total


def wrap(text: str, room: int) -> list[str]:
    """Break `text` at spaces into lines of at most `room` pixels. A newline always breaks."""
    # A board looks every new string up among its names, so this works in bytes up to a line's end.
    space = width(" ")
    lines = []
    for paragraph in text.encode().split(b"\n"):
        start = end = used = 0  # the line so far is paragraph[start:end], with a space after it
        for word in paragraph.split(b" "):
            needed = _measure(word)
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
