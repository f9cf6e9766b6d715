"""Reads the rows of survival's content tables, naming the file, row and field of any slip."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from core.survival.state import cards
from core.survival.terms import tags
from host_sim.support.content_files import read_toml
from host_sim.support.errors import UserError

RANKS = {name: value for value, name in enumerate([*"23456789", "10", *"JQKA"], cards.LOWEST)}
SUITS = {"♠": 0, "♣": 1, "♥": 2, "♦": 3, "S": 0, "C": 1, "H": 2, "D": 3}


def constants(module: ModuleType) -> dict[str, int]:
    """Return a module's constants by their names in lower case, in the order written."""
    found = vars(module).items()
    return {name.lower(): value for name, value in found if isinstance(value, int)}


def _between(names: dict[str, int], first: str, last: str) -> dict[str, int]:
    order = list(names)
    return {name: names[name] for name in order[order.index(first) : order.index(last) + 1]}


TAGS = _between(constants(tags), "melee", "area")
TRIGGERS = _between(TAGS, "melee", "perceive")
INFLICTED = {name: constants(tags)[name] for name in ("exhausted", "infected", "sick")}


def card_name(card: int) -> str:
    """Return a card as the tables write it."""
    return list(RANKS)[cards.value(card) - cards.LOWEST] + list(SUITS)[cards.suit(card)]


class Row:
    """One row of a table, or one inline table within it. Each reader checks its field."""

    def __init__(self, where: str, key: str, fields: object, known: Collection[str]) -> None:
        self.where = where
        self.key = key
        if not isinstance(fields, dict):
            self.refuse("should be a row: a [heading] with its fields below")
        self.fields: dict[str, Any] = fields
        for field in fields:
            if field not in known:
                self.refuse(f"has no field {field!r}{_hint(field, known)}")

    def refuse(self, problem: str) -> NoReturn:
        """Stop with a message that says where the slip is."""
        raise UserError(f"{self.where}: [{self.key}] {problem}")

    def _get(self, field: str, kind: type, described: str, default: object = None) -> Any:
        if field not in self.fields and default is None:
            self.refuse(f"needs `{field}`")
        value = self.fields.get(field, default)
        if type(value) is not kind:
            self.refuse(f"`{field}` should be {described}, not {value!r}")
        return value

    def text(self, field: str, longest: int) -> str:
        """Return a piece of text."""
        text: str = self._get(field, str, "text in quotes").strip()
        if not 0 < len(text) <= longest:
            self.refuse(f"`{field}` should have 1 to {longest} characters, not {len(text)}")
        return text

    def flag(self, field: str) -> bool:
        """Return a true or false, which is false unless given."""
        return bool(self._get(field, bool, "true or false", False))

    def number(self, field: str, least: int, most: int, default: int | None = None) -> int:
        """Return a whole number."""
        number: int = self._get(field, int, "a whole number", default)
        if not least <= number <= most:
            self.refuse(f"`{field}` should be from {least} to {most}, not {number}")
        return number

    def choice(self, field: str, options: Mapping[str, int], default: int | None = None) -> int:
        """Return the number for a name."""
        if field not in self.fields and default is not None:
            return default
        return self._look_up(field, self._get(field, str, "a name in quotes"), options)

    def choices(self, field: str, options: Mapping[str, int], count: int = 0) -> list[int]:
        """Return the numbers for a list of names: any amount of them, or exactly `count`."""
        names = self.listed(field, count)
        return [self._look_up(field, name, options) for name in names]

    def listed(self, field: str, count: int = 0) -> list[Any]:
        """Return a list, which is empty unless given."""
        found: list[Any] = self._get(field, list, "a list in [brackets]", [])
        if count and len(found) != count:
            self.refuse(f"`{field}` should list {count}, not {len(found)}")
        return found

    def tags(self) -> int:
        """Return the mask of the row's tags."""
        return sum(set(self.choices("tags", TAGS)))

    def amounts(self, field: str, options: Mapping[str, int], most: int) -> list[tuple[int, int]]:
        """Return an inline table of names and amounts, as pairs of numbers."""
        inner = Row(self.where, self.key, self._get(field, dict, "in {braces}", {}), options)
        return [(options[name], inner.number(name, -most, most)) for name in inner.fields]

    def cards(self, field: str = "cards") -> list[int]:
        """Return the cards that the row names. A rank alone stands for all four suits."""
        found = []
        text = self._get(field, str, 'text such as "7♠ 8S Q"', "")
        for word in re.findall(r"[^\s,]+", text.upper()):
            rank, suits = (word[:-1], word[-1]) if word[-1] in SUITS else (word, "SCHD")
            if rank not in RANKS:
                self.refuse(f'`{field}` has {word!r}, which is no card: write them as "7♠ 10H Q"')
            found += [RANKS[rank] * 4 + SUITS[suit] for suit in suits]
        return found

    def _look_up(self, field: str, name: object, options: Mapping[str, int]) -> int:
        spelled = re.sub(r"[ -]", "_", str(name).strip("[] ").lower())
        if spelled not in options:
            self.refuse(f"`{field}` has {name!r}, which is unknown{_hint(spelled, options)}")
        return options[spelled]


def read_rows(path: Path, known: str, most: int) -> list[Row]:
    """Return a file's rows, which may have a name, a description and the `known` fields."""
    fields = ["name", "about", *known.split()]
    rows = [Row(str(path), key, row, fields) for key, row in read_toml(path).items()]
    if len(rows) > most:
        rows[most].refuse(f"is one too many: a save has room for {most} of these")
    return rows


def rows_in(path: Path) -> list[Row]:
    """Return a file's rows with whatever fields they have, for a check of another table."""
    return [Row(str(path), key, row, row) for key, row in read_toml(path).items()]


def _hint(word: str, options: Collection[str]) -> str:
    close = get_close_matches(word, list(options), 1)
    return f": did you mean {close[0]!r}?" if close else f": use one of {', '.join(options)}"
