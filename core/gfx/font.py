"""Turns text into columns of pixels, measures it and breaks it into lines."""

from __future__ import annotations


def load() -> None:
    """Read the glyphs now, rather than at their first use."""
    width("")


def render(text: str) -> bytes:
    """Return one byte for each column of `text`. The last column is blank."""
    from core.gfx import glyphs  # not before the pack is open

    return b"".join(map(glyphs.of_code, text.encode()))


def width(text: str) -> int:
    """Return the pixels that `text` takes, its last blank column included."""
    from core.gfx import glyphs

    return sum(map(len, map(glyphs.of_code, text.encode())))


def wrap(text: str, room: int) -> list[str]:
    """Break `text` at spaces into lines of at most `room` pixels. A newline always breaks."""
    from core.gfx import glyphs

    # A board looks every new string up among its names, so this works in bytes up to a line's end.
    space = width(" ")
    lines = []
    for paragraph in text.encode().split(b"\n"):
        start = end = used = 0  # the line so far is paragraph[start:end], with a space after it
        for word in paragraph.split(b" "):
            needed = sum(map(len, map(glyphs.of_code, word)))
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
