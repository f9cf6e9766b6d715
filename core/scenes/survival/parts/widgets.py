"""Small things that several screens show in the same way."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.gfx import font, icons
from core.gfx.canvas import ERASE, PAGE, WIDTH
from core.survival.mechanics import inventory
from core.survival.state import cards, tables, world
from core.survival.state.survivor import bits
from core.survival.terms import named_rows

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Forecast
    from core.survival.state.survivor import Survivor

SUITS: Final = icons.SPADE + icons.CLUB + icons.HEART + icons.DIAMOND
PICTURE_SIZE: Final = 32
VEIL_STEPS: Final = 3
VEIL_MS: Final = 70

_VEILS: Final = (b"", b"\x55\xaa", b"\x55\xff", b"\xee\xff\xbb\xff")  # thin to thick
_OURS: Final = b"survival."
_COURT: Final = "JQKA"
_JACK: Final = 11


def say(name: str, index: int = 0) -> str:
    """Return a piece of the game's own text."""
    return assets.blob(name, index, _OURS).decode()


def counted(name: str, count: int, index: int = 0) -> str:
    """Return the same, from before its `|` for one, or from after it for several."""
    return say(name, index).split("|")[-1 if count > 1 else 0]


def marked(text: str, forecast: Forecast) -> str:
    """Return words, behind a skull if they are of a dangerous move."""
    return icons.SKULL + text if forecast.is_dangerous() else text


def picture(name: str) -> bytes:
    """Return a picture. A place, enemy or background with no art yet gets its kind's stand-in."""
    try:
        return assets.blob(name, 0, _OURS)
    except KeyError:
        return assets.blob(name.split(".")[0] + ".unknown", 0, _OURS)


def place(game: Campaign, tile: int) -> tuple[str, str]:
    """Return the name of a revealed tile, and the name of its picture."""
    if game.has_base and tile == game.base:
        return "Base", "place.base"
    if world.is_anchor(game, tile):
        return "The Anchor", "place.anchor"
    key, name, _ = tables.words(tables.PLACES, world.place(game, tile))
    return name, "place." + key


def full_name(name: int, background: int) -> str:
    """Return `Ada, Medic`."""
    return f"{tables.name(tables.NAMES, name)}, {tables.name(tables.BACKGROUNDS, background)}"


def tag_names(mask: int) -> list[str]:
    """Return the names of some tags."""
    return [tables.name(tables.TAGS, bit) for bit in bits(mask)]


def tag_line(mask: int) -> str:
    """Return some tags on one line, keywords first, in brackets if there is room."""
    names = tag_names(mask)
    names.reverse()
    line = "[{}]".format("] [".join(names)) if names else ""
    return line if font.width(line) < WIDTH else " ".join(names)


def wear(item: int, uses: int) -> str:
    """Return what is left of an item, if anything spends it."""
    if item == named_rows.SUPPLIES:
        return f"x{uses}"
    if not inventory.wears(item):
        return ""
    return f"{uses}/{tables.ITEM_USES[item]}" if uses else "broken"


def rank(card: int) -> str:
    """Return `7` or `K`."""
    value = cards.value(card)
    return str(value) if value < _JACK else _COURT[value - _JACK]


def face(card: int) -> str:
    """Return a card's rank and suit, or nothing for no card."""
    return rank(card) + SUITS[cards.suit(card)] if card else ""


def fit(room: int, *choices: str) -> str:
    """Return the first text that is narrow enough. The last one always must be."""
    for text in choices[:-1]:
        if font.width(text) <= room:
            return text
    return choices[-1]


def burden(survivor: Survivor, room: int, label: str = "") -> str:
    """Return the pack as a row of slots: items, free slots, then the Wounds that creep in."""
    held, wounds, slots = len(survivor.pack.filled()), survivor.wounds, survivor.slots()
    boxes = icons.FULL_BOX * held + icons.EMPTY_BOX * (slots - held - wounds) + icons.CROSS * wounds
    return fit(room, label + boxes, boxes, f"{icons.CROSS}{wounds}/{slots}")


def gauge(value: int, most: int, width: int) -> bytes:
    """Return the columns of a bar. One point is never drawn as none."""
    lit = min(width - 2, -(-value * (width - 2) // max(1, most)))
    return b"\x3c" + b"\x7e" * lit + b"\x42" * (width - 2 - lit) + b"\x3c"


def veil(canvas: Canvas, thickness: int, y: int, width: int) -> None:
    """Half hide a picture at the left edge, as it comes out of the dark."""
    if thickness:
        pattern = _VEILS[thickness]
        for top in range(y, y + PICTURE_SIZE, PAGE):
            canvas.strip(pattern * (width // len(pattern)), 0, top, ERASE)
