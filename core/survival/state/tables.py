"""The content tables, packed from core/content/survival/tables.

A column holds one number for each row, by id. The columns that moves often need are kept here, and
are empty until `load`, which opening any game does. Words are read when they are shown.
"""

from __future__ import annotations

import gc
from struct import unpack
from typing import TYPE_CHECKING, Final

from core import assets

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

ITEMS: Final = "items"
PLACES: Final = "places"
ENEMIES: Final = "enemies"
BACKGROUNDS: Final = "backgrounds"
KNACKS: Final = "knacks"
AUGMENTS: Final = "augments"
EVENTS: Final = "events"
TERRAINS: Final = "terrains"
NAMES: Final = "names"
UPGRADES: Final = "upgrades"
TAGS: Final = "tags"
STATUSES: Final = "statuses"
BUFFS: Final = "buffs"
DOMAINS: Final = "domains"
MODES: Final = "modes"
PARTS: Final = "parts"
REFUSALS: Final = "refusals"
CAUSES: Final = "causes"
INTENTS: Final = "intents"
GOALS: Final = "goals"
STORIES: Final = "stories"
ENDINGS: Final = "endings"
STARTS: Final = "starts"

PREFIX: Final = b"table."
_SEPARATOR: Final = b"\f"


def column(path: str, row: int = 0) -> bytes:
    """Return a column of bytes, or with `row` that row's list in a column of lists."""
    return assets.blob(path, row, PREFIX)


def numbers(path: str, row: int = 0) -> tuple[int, ...]:
    """The same, for tag masks and numbers that may be negative."""
    data = assets.blob(path, row, PREFIX)
    return unpack(f"<{len(data) // 4}i", data)


def count(table: str) -> int:
    """Return the number that a table's ids stay below."""
    return column(table + ".count")[0]


def key(table: str, row: int) -> str:
    """Return a row's heading in its file, by which its art is named."""
    return _words(table, row, 0)


def name(table: str, row: int) -> str:
    """Return what a player calls a row."""
    return _words(table, row, 1)


def about(table: str, row: int) -> str:
    """Return a row's description."""
    return _words(table, row, 2)


def words(table: str, row: int) -> list[str]:
    """Return those three, for the price of one."""
    return assets.blob(table, row, PREFIX).decode().split("\f")


def answer(intent: int) -> str:
    """Return what stopping an intent is called."""
    return assets.text("table.intents.answer", intent)


def _words(table: str, row: int, part: int) -> str:
    # Split as bytes, since a board looks every new string up among its names.
    return assets.blob(table, row, PREFIX).split(_SEPARATOR)[part].decode()


def load() -> None:
    """Fill the columns below from the pack, unless that has been done."""
    if not _unread:
        return
    contents = [read(path) for path, _, read in _unread]
    gc.collect()  # or these would lie strewn among the garbage of reading them, for good
    while _unread:
        _unread[-1][1].extend(contents.pop())
        _unread.pop()


def _bytes(path: str) -> bytearray:
    kept = bytearray()
    _unread.append((path, kept, column))
    return kept


def _masks(path: str) -> list[int]:
    kept: list[int] = []
    _unread.append((path, kept, numbers))
    return kept


_unread: list[tuple[str, bytearray | list[int], Callable[[str], Iterable[int]]]] = []

ITEM_OF_CARD = _bytes("items.cards")
ITEM_TAGS = _masks("items.tags")
ITEM_USES = _bytes("items.durability")
PLACE_OF_CARD = _bytes("places.cards")
PLACE_INSIDE = _bytes("places.fracture_cards")
PLACE_TAGS = _masks("places.tags")
TERRAIN_TAGS = _masks("terrains.tags")
# Two entries for each place.
APPROACH_TRIGGER = _bytes("approaches.trigger")
APPROACH_TN = _bytes("approaches.tn")
APPROACH_LOUD = _bytes("approaches.loud")
ENEMY_OF_CARD = _bytes("enemies.cards")
ENEMY_TAGS = _masks("enemies.tags")
ENEMY_RESOLVE = _bytes("enemies.resolve")
ENEMY_PACK = _bytes("enemies.pack")
AUGMENT_ITEM = _bytes("augments.needs")
ITEM_DAMAGE = _bytes("items.damage")
ITEM_USE = _bytes("items.use")
ITEM_POWER = _bytes("items.power")
ENEMY_RANK = _bytes("enemies.rank")
ENEMY_TN = _bytes("enemies.tn")
INTENT_KIND = _bytes("intents.kind")
INTENT_POWER = _bytes("intents.power")
INTENT_REACH = _bytes("intents.reach")
INTENT_TRIGGER = _bytes("intents.trigger")
INTENT_TN = _bytes("intents.tn")
INTENT_GUARD = _bytes("intents.guard")
INTENT_WEAKNESS = _bytes("intents.weakness")
PLACE_FOOD = _bytes("places.food")
PLACE_SCRAP = _bytes("places.scrap")
UPGRADES_WITH = _masks("upgrades.with")  # for each of `amenities`, a bit for each row
AUGMENT_IS_BIONIC = _bytes("augments.bionic")
AUGMENT_STATION = _bytes("augments.station")
