"""The rows that a dive's law allows, in alphabetical order.

The pack holds only a bit for each order of the roster, and an order is made from its rank.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.dive import deal
from core.dive.names import LETTERS

if TYPE_CHECKING:
    from collections.abc import Iterator


class Lawful:
    def __init__(self, dive: int) -> None:
        self._cards = sorted(deal.roster(dive), key=lambda kind: LETTERS[kind])
        self._orders = 1
        for at, kind in enumerate(self._cards):
            self._orders = self._orders * (at + 1) // self._cards[: at + 1].count(kind)
        self._bits = assets.blob("deals.lawful", dive)

    def count(self) -> int:
        return sum(bin(byte).count("1") for byte in self._bits)

    def ranks(self) -> Iterator[int]:
        """Yield them one at a time: a small heap has no gap for a list of hundreds."""
        for rank in range(self._orders):
            if self._bits[rank >> 3] >> (rank & 7) & 1:
                yield rank

    def row(self, rank: int) -> bytes:
        left, orders = list(self._cards), self._orders
        row = bytearray()
        while left:
            kind = left[rank * len(left) // orders]
            rank -= orders * left.index(kind) // len(left)
            orders = orders * left.count(kind) // len(left)
            left.remove(kind)
            row.append(kind)
        return bytes(row)
