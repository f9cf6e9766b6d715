"""Reads one encounter from the assets.

A packed record is a run of fields, each behind its length in two bytes. A field may be a record.
"""

from __future__ import annotations

from core import assets


class Branch:
    """A result: its changes as written, each a kind and a number, and the words that tell it."""

    def __init__(self, record: bytes) -> None:
        tale, effects = _fields(record)
        self.tale = tale.decode()
        self.effects = _pairs(effects)


class Option:
    """With a `tn`, success takes a check of `trigger`, or with no trigger the turn of a card."""

    def __init__(self, record: bytes) -> None:
        label, locked, test, needs, price, success, failure = _fields(record)
        self.label = label.decode()
        self.locked = locked.decode()  # what to say to one who has none of `needs`
        self.trigger = 1 << test[0] >> 1
        self.tn = test[1]
        self.needs = _pairs(needs)
        self.price = _pairs(price)
        self.success = Branch(success)
        self.failure = Branch(failure)


class Encounter:
    """A row of encounters.toml. The packer has broken its texts into lines."""

    def __init__(self, row: int) -> None:
        fields = _fields(assets.blob("table.encounters", row))
        self.name = fields[0].decode()
        self.story = fields[1].decode()
        self._options = fields[2:]
        self.count = len(self._options)

    def option(self, index: int) -> Option:
        """Return one of its `count` options."""
        return Option(self._options[index])


def _fields(record: bytes) -> list[bytes]:
    fields = []
    end = 0
    while end < len(record):
        start = end + 2
        end = start + (record[end] << 8 | record[end + 1])
        fields.append(record[start:end])
    return fields


def _pairs(field: bytes) -> list[tuple[int, int]]:
    return [(field[at], field[at + 1]) for at in range(0, len(field), 2)]
