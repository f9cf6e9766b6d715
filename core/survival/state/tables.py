"""The content tables, packed from core/content/survival/tables.

A column holds one number for each row, by id. These functions read the pack each time, so the
columns that moves often need are kept in `columns`.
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
