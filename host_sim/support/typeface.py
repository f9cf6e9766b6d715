"""The game's font as content/font.txt draws it, to measure words before there is a pack."""

from functools import cache
from itertools import repeat

from host_sim.support.content_files import CONTENT, read_text
from host_sim.support.errors import UserError

SPACE_WIDTH = 3


@cache
def drawings() -> dict[str, list[str]]:
    """Return the rows of each character but the space, by the character that content files use."""
    path = CONTENT / "font.txt"
    drawn = {}
    for block in read_text(path).strip().split("\n\n")[1:]:
        characters, *rows = (line.split() for line in block.splitlines())
        try:
            for character, *shape in zip(characters, *rows, strict=True):
                (_,) = {len(row) for row in shape}
                drawn[character] = shape
        except ValueError:
            raise UserError(f"{path}: the block of {characters[0]} has uneven rows") from None
    return drawn


@cache
def _widths() -> dict[str, int]:
    return {" ": SPACE_WIDTH, "\n": 0} | {one: len(rows[0]) + 1 for one, rows in drawings().items()}


def width(text: str) -> int:
    """Return the pixels that a line takes, as `core.gfx.font` counts them."""
    return sum(map(_widths().get, text, repeat(0)))


def wrap(text: str, room: int) -> list[str]:
    """Return the lines that a screen breaks text into."""
    lines = []
    for paragraph in text.split("\n"):
        first, *words = paragraph.split(" ")
        lines.append(first)
        used = width(first)
        for word in words:
            needed = width(word)
            if not lines[-1]:
                lines[-1], used = word, needed
            elif used + SPACE_WIDTH + needed <= room:
                lines[-1] += " " + word
                used += SPACE_WIDTH + needed
            else:
                lines.append(word)
                used = needed
    return lines


def misfit(text: str, room: int, most_lines: int = 1) -> str:
    """Say why text cannot be shown in a box, as the end of a sentence, or nothing if it can."""
    if lacking := sorted({*text}.difference(_widths())):
        return f"has {lacking[0]!r}, which the font lacks"
    lines = wrap(text, room) if most_lines > 1 else text.split("\n")
    if len(lines) > most_lines:
        allowed = f"{most_lines} lines" if most_lines > 1 else "one line"
        return f"must fit {allowed}: no room for {' '.join(lines[most_lines:])!r}"
    widest = max(lines, key=width)
    over = width(widest) - room
    return f"is {over} pixels too wide for the screen: {widest!r}" if over > 0 else ""
