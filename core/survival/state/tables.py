"""The content tables, packed from core/content/survival/tables.

A column holds one number for each row, by id. The columns that moves often need are kept here,
and no other module reads one as it loads: that may be deep in a call. Words are read when shown.
"""

from __future__ import annotations

from struct import unpack
from typing import Final

from core import assets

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

PREFIX: Final = "table."
SEPARATOR: Final = "\f"


def column(path: str, row: int = 0) -> bytes:
    """Return a column of bytes, or with `row` that row's list in a column of lists."""
    return assets.blob(PREFIX + path, row)


def numbers(path: str, row: int = 0) -> tuple[int, ...]:
    """The same, for tag masks and numbers that may be negative."""
    data = assets.blob(PREFIX + path, row)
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


def answer(intent: int) -> str:
    """Return what stopping an intent is called."""
    return assets.text("table.intents.answer", intent)


def _words(table: str, row: int, part: int) -> str:
    # Split as bytes, since a board looks every new string up among its names.
    return assets.blob(PREFIX + table, row).split(SEPARATOR.encode())[part].decode()


ITEM_OF_CARD = column("items.cards")
ITEM_TAGS = numbers("items.tags")
ITEM_USES = column("items.durability")
PLACE_OF_CARD = column("places.cards")
PLACE_INSIDE = column("places.fracture_cards")
PLACE_TAGS = numbers("places.tags")
TERRAIN_TAGS = numbers("terrains.tags")
# Two entries for each place.
APPROACH_TRIGGER = column("approaches.trigger")
APPROACH_TN = column("approaches.tn")
APPROACH_LOUD = column("approaches.loud")
ENEMY_OF_CARD = column("enemies.cards")
ENEMY_TAGS = numbers("enemies.tags")
ENEMY_RESOLVE = column("enemies.resolve")
ENEMY_PACK = column("enemies.pack")
AUGMENT_ITEM = column("augments.needs")
ITEM_DAMAGE = column("items.damage")
ITEM_USE = column("items.use")
ITEM_POWER = column("items.power")
ENEMY_TN = column("enemies.tn")
INTENT_KIND = column("intents.kind")
INTENT_POWER = column("intents.power")
INTENT_REACH = column("intents.reach")
INTENT_TRIGGER = column("intents.trigger")
INTENT_TN = column("intents.tn")
INTENT_GUARD = column("intents.guard")
PLACE_FOOD = column("places.food")
PLACE_SCRAP = column("places.scrap")
AUGMENT_STATION = column("augments.station")
