"""Places that hold items: a pack, the stash, the ground."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.terms.balance import STACK
from core.survival.terms.named_rows import SUPPLIES
from core.survival.terms.sizes import GROUND_SIZE

if TYPE_CHECKING:
    from typing import Protocol

    class Located(Protocol):
        @property
        def here(self) -> int: ...


class Goods:
    """Slots, each an item and its Durability. A slot keeps its number while others empty."""

    def __init__(self, view: memoryview) -> None:
        self.size = len(view) // 2
        self.items = view[: self.size]
        self.uses = view[self.size :]

    def filled(self) -> list[int]:
        """Return the slots in use."""
        items = self.items
        return [slot for slot in range(len(bytes(items).rstrip(b"\0"))) if items[slot]]

    def room(self) -> int:
        """Return how many slots are free."""
        return bytes(self.items).count(b"\0")

    def add(self, item: int, uses: int, room: int) -> int:
        """Put an item in, filling at most `room` slots, and return how many did not fit.

        Supplies count singly: they top up the stacks that are here before they start one.
        """
        if item == SUPPLIES:
            for slot in self.filled():
                if self.items[slot] == SUPPLIES:
                    merged = min(uses, STACK - self.uses[slot])
                    self.uses[slot] += merged
                    uses -= merged
        left = uses if item == SUPPLIES else 1
        while left and room > 0:
            slot = self._vacancy()
            self.items[slot] = item
            self.uses[slot] = min(left, STACK) if item == SUPPLIES else uses
            left = max(0, left - STACK)
            room -= 1
        return left

    def remove(self, slot: int) -> None:
        """Empty a slot."""
        self.items[slot] = self.uses[slot] = 0

    def _vacancy(self) -> int:
        return bytes(self.items).find(b"\0")


class Ground(Goods):
    """All that lies about the world. It acts as the part of it that lies where the party is."""

    def __init__(self, view: memoryview, game: Located) -> None:
        super().__init__(view[GROUND_SIZE:])
        self.tiles = view[:GROUND_SIZE]
        self._game = game

    def filled(self, tile: int = -1) -> list[int]:
        """Return the slots in use where the party is, or on another tile."""
        if not any(self.items):
            return []
        if tile < 0:
            tile = self._game.here
        items, tiles = self.items, self.tiles
        last = len(bytes(items).rstrip(b"\0"))
        return [slot for slot in range(last) if items[slot] and tiles[slot] == tile]

    def _vacancy(self) -> int:
        here = self._game.here
        slot = bytes(self.items).find(b"\0")
        if slot < 0:
            # The world is littered: something that was left elsewhere goes missing.
            slot = GROUND_SIZE - 1
            while slot and self.tiles[slot] == here:
                slot -= 1
        self.tiles[slot] = here
        return slot
