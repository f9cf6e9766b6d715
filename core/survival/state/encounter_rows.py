"""Reads an encounter from the assets. Its words are read only when they are asked for."""

from __future__ import annotations

from core import assets
from core.survival.terms.encounter_terms import OPTION_SLOTS


class Branch:
    """A result, and its changes as written: each a kind and a number."""

    def __init__(self, number: int, effects: list[tuple[int, int]]) -> None:
        self._number = number
        self.effects = effects

    @property
    def tale(self) -> str:
        return assets.text("table.encounters.tale", self._number)


class Option:
    """With a `tn`, success takes a check of `trigger`, or with no trigger the turn of a card.

    Packed, those two come first. Then come four lists of pairs, each behind its length in bytes.
    """

    def __init__(self, row: int, index: int) -> None:
        self._number = number = row * OPTION_SLOTS + index
        self._packed = packed = assets.blob("table.encounters.option", number)
        self.trigger = 1 << packed[0] >> 1
        self.tn = packed[1]

    @property
    def needs(self) -> list[tuple[int, int]]:
        return self._pairs(0)

    @property
    def price(self) -> list[tuple[int, int]]:
        return self._pairs(1)

    @property
    def success(self) -> Branch:
        return Branch(2 * self._number, self._pairs(2))

    @property
    def failure(self) -> Branch:
        return Branch(2 * self._number + 1, self._pairs(3))

    def _pairs(self, which: int) -> list[tuple[int, int]]:
        packed, start = self._packed, 2
        for _ in range(which):
            start += 1 + packed[start]
        return [(packed[at], packed[at + 1]) for at in range(start + 1, start + packed[start], 2)]

    @property
    def label(self) -> str:
        return assets.text("table.encounters.label", self._number)

    @property
    def locked(self) -> str:
        """What to say to one who has none of `needs`."""
        return assets.text("table.encounters.locked", self._number)


class Encounter:
    """A row of encounters.toml, with `count` options. Its story comes broken into lines."""

    def __init__(self, row: int) -> None:
        self._row = row
        self.count = assets.blob("table.encounters.options")[row]

    @property
    def name(self) -> str:
        return assets.text("table.encounters.name", self._row)

    @property
    def story(self) -> str:
        return assets.text("table.encounters.story", self._row)

    def option(self, index: int) -> Option:
        return Option(self._row, index)


def epilogue(number: int) -> str:
    """Return what the ending says of a last word on the Fracture, or nothing for 0."""
    return assets.text("table.encounters.epilogue", number) if number else ""
