"""Reads the file of one dive, and names the first part of it that is missing or wrong."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from core.dive import progress
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

TABLES = CONTENT / "dive" / "tables"
_HAND_KEYS = ("hand", "powers", "trace")
KEYS = {
    "rules": ("row", "never", "loadouts", *_HAND_KEYS),
    "rules.loadouts": (*_HAND_KEYS, "says"),
    "briefing": ("title", "teaser", "poster", "topics", "story", "law"),
    "lesson": ("table", "steps", "alone", "spare", "farewell"),
    "depth.lesson": ("process", "roster", "table", "steps", "alone", "spare", "farewell"),
}

Value = TypeVar("Value")
_IN_WORDS = {str: "text in quotes", int: "a whole number", list: "a list in [ ]"}


@dataclass(frozen=True)
class Part:
    """One table of a dive's file, such as [rules]."""

    path: Path
    name: str
    entries: dict[str, Any]

    def __post_init__(self) -> None:
        for key in self.entries:
            if key not in KEYS[self.name]:
                raise self.fault(f"has no key {key!r}: use {', '.join(KEYS[self.name])}")

    def get(self, key: str, kind: type[Value]) -> Value:
        if key not in self.entries:
            raise self.fault(f"has no {key}")
        value = self.entries[key]
        if not isinstance(value, kind):
            raise self.fault(f"{key} must be {_IN_WORDS[kind]}")
        return value

    def texts(self, key: str) -> list[str]:
        values = self.get(key, list)
        if not all(isinstance(value, str) for value in values):
            raise self.fault(f"{key} must be a list of texts in quotes")
        return values

    def fault(self, complaint: str) -> UserError:
        return UserError(f"{self.path}: [{self.name}] {complaint}")


@dataclass(frozen=True)
class DiveFile:
    rules: Part
    briefing: Part
    lesson: Part

    def loadouts(self) -> list[Part]:
        """Return the part that gives each hand."""
        if "loadouts" not in self.rules.entries:
            return [self.rules]
        hands = self.rules.get("loadouts", list)
        if not (hands and all(isinstance(hand, dict) for hand in hands)):
            raise self.rules.fault("loadouts must each be a [[rules.loadouts]] table")
        return [Part(self.rules.path, "rules.loadouts", hand) for hand in hands]


@cache
def dive_files() -> dict[int, DiveFile]:
    """Return the files by the number of their dive."""
    found = {}
    for number, path in enumerate(sorted((TABLES / "dives").glob("*.toml")), 1):
        if path.name != f"{number:02}.toml":
            raise UserError(f"{path}: the next dive's file must be named {number:02}.toml")
        if number > progress.MOST_DIVES:
            raise UserError(f"{path}: the save has room for {progress.MOST_DIVES} dives")
        tables = read_toml(path)
        parts = []
        for name in ("rules", "briefing", "lesson"):
            if not isinstance(tables.get(name), dict):
                raise UserError(f"{path}: the [{name}] part is missing, and every dive needs one")
            parts.append(Part(path, name, tables[name]))
        found[number] = DiveFile(*parts)
    return found
