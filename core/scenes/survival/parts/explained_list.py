"""A list of things, each explained under the list."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.scenes.survival.parts import phrases
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.ui.menu import Menu

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.stage import Stage

    Entry: TypeAlias = tuple[str, int, str]  # a table, its row, and a value to show

# Lists in help.toml that stand in for tables.
TERMS: Final = "term"
TILES: Final = "tile"
SIGNS: Final = "legend"
READY: Final = "ready"


def tag_entries(mask: int) -> list[Entry]:
    """Return an entry for each of some tags."""
    return [(tables.TAGS, bit, "tag") for bit in bits(mask)]


def words(table: str, row: int) -> list[str]:
    """Return an entry's name and its explanation."""
    if table == tables.PARTS:
        return phrases.say("part", row).split("|")
    if table in (TERMS, TILES, SIGNS, READY):
        return phrases.say(table, row).split("|")
    return tables.words(table, row)[1:]


class Codex(Menu):
    note_lines = 2
    a_does = ""

    def __init__(self, stage: Stage, title: str, entries: list[Entry]) -> None:
        self._entries = entries
        super().__init__(stage, title, [("", "")] * len(entries))

    def row(self, at: int) -> tuple[str, str]:
        table, which, value = self._entries[at]
        return words(table, which)[0], value

    def note(self, row: int) -> str:
        table, which, _ = self._entries[row]
        return words(table, which)[1]

    def choose(self, row: int) -> None:
        self.back()
