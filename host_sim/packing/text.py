"""Packs prose: nested keys make dotted names, and `word_lists` gives the indexes."""

from collections.abc import Iterator

from core.gfx import icons
from host_sim.packing import word_lists
from host_sim.packing.archive import Entry
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

# Content files show an icon as the character that looks most like it.
ICONS = {
    "♠": icons.SPADE,
    "♣": icons.CLUB,
    "♥": icons.HEART,
    "♦": icons.DIAMOND,
    "Ⓐ": icons.BUTTON_A,
    "Ⓑ": icons.BUTTON_B,
    "◀": icons.LEFT,
    "▶": icons.RIGHT,
    "▲": icons.UP,
    "▼": icons.DOWN,
    "●": icons.DISC,
    "○": icons.RING,
    "■": icons.FULL_BOX,
    "□": icons.EMPTY_BOX,
    "✓": icons.TICK,
    "✗": icons.CROSS,
    "♻": icons.RECYCLE,
    "·": icons.DOT,
    "→": icons.ARROW,
    "★": icons.STAR,
    "☠": icons.SKULL,
    "🔒": icons.LOCK,
    "⧗": icons.HOURGLASS,
}
_TO_BOARD = str.maketrans(ICONS)
_FROM_BOARD = str.maketrans({code: icon for icon, code in ICONS.items()})


def encode(text: str) -> bytes:
    """Return text as the board holds it. A character that the font lacks is refused."""
    for character in text:
        if not (" " <= character <= "~" or character in ICONS or character in "\n\f"):
            raise UserError(f"content: the font has no {character!r}, in {text!r}")
    return text.translate(_TO_BOARD).encode("ascii")


def readable(text: str) -> str:
    """Return the game's text with its icons as characters that a terminal can show."""
    return text.translate(_FROM_BOARD)


def entries() -> Iterator[Entry]:
    """Yield the text of every .toml file outside a tables folder."""
    for path in sorted(CONTENT.rglob("*.toml")):
        if "tables" not in path.relative_to(CONTENT).parts:
            for name, value in read_toml(path).items():
                yield from flatten(name, value)


def flatten(name: str, value: object) -> Iterator[Entry]:
    """Yield the text of one TOML value."""
    if not isinstance(value, dict):
        yield _entry(name, 0, value)
    elif word_lists.is_list(value):
        for index, _, text in word_lists.indexed(name, value):
            yield _entry(name, index, text)
    else:
        for key, inner in value.items():
            yield from flatten(f"{name}.{key}", inner)


def _entry(name: str, index: int, text: object) -> Entry:
    if isinstance(text, list):
        raise UserError(f"content: {name} is a bare list: say what indexes it, with `by`")
    if not isinstance(text, str):
        raise UserError(f"content: {name} must be text in quotes, not {text!r}")
    return name, index, encode(text)
