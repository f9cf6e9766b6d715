"""What places, survivors, tags, items and cards are called on a screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import font, icons
from core.gfx.canvas import WIDTH
from core.scenes.survival.parts import phrases
from core.survival.mechanics import holdings
from core.survival.state import cards, columns, tables, world
from core.survival.state.survivor import bits
from core.survival.terms import named_rows

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor

SUITS: Final = icons.SPADE + icons.CLUB + icons.HEART + icons.DIAMOND
_COURT: Final = "JQKA"
_JACK: Final = 11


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
    if not holdings.wears(item):
        return ""
    return f"{uses}/{columns.ITEM_USES[item]}" if uses else "broken"


def rank(card: int) -> str:
    """Return `7` or `K`."""
    value = cards.value(card)
    return str(value) if value < _JACK else _COURT[value - _JACK]


def face(card: int) -> str:
    """Return a card's rank and suit, or nothing for no card."""
    return rank(card) + SUITS[cards.suit(card)] if card else ""


def burden(survivor: Survivor, room: int, label: str = "") -> str:
    """Return the pack as a row of slots: items, free slots, then the Wounds that creep in."""
    held, wounds, slots = len(survivor.pack.filled()), survivor.wounds, survivor.slots()
    boxes = icons.FULL_BOX * held + icons.EMPTY_BOX * (slots - held - wounds) + icons.CROSS * wounds
    return phrases.fit(room, label + boxes, boxes, f"{icons.CROSS}{wounds}/{slots}")
