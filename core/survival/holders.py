"""Places that hold items: a pack, the stash, the ground."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.balance import STACK
from core.survival.numbers import GROUND_SIZE, SUPPLIES

if TYPE_CHECKING:
    from core.survival.state import Campaign


class Goods:
    """Slots, each an item and its Durability. A slot keeps its number while others empty."""

    def __init__(self, view: memoryview) -> None:
        self.size = len(view) // 2
        self.items = view[: self.size]
        self.uses = view[self.size :]

    def filled(self) -> list[int]:
        """Return the slots in use."""
        items = self.items
        return [slot for slot in range(self.size) if items[slot]]

    def room(self) -> int:
        """Return how many slots are free."""
        return bytes(self.items).count(b"\0")

    def add(self, item: int, uses: int, room: int) -> int:
        """Put an item in, filling at most `room` slots, and return how many did not fit.

        Supplies count singly: they top up the stacks that are here before they start one.
        """
        if item != SUPPLIES:
            if room < 1:
                return 1
            self._put(item, uses)
            return 0
        for slot in self.filled():
            if self.items[slot] == SUPPLIES:
                merged = min(uses, STACK - self.uses[slot])
                self.uses[slot] += merged
                uses -= merged
        while uses and room > 0:
            self._put(SUPPLIES, min(uses, STACK))
            uses = max(0, uses - STACK)
            room -= 1
        return uses

    def remove(self, slot: int) -> None:
        """Empty a slot."""
        self.items[slot] = self.uses[slot] = 0

    def _put(self, item: int, uses: int) -> None:
        slot = self._vacancy()
        self.items[slot] = item
        self.uses[slot] = uses

    def _vacancy(self) -> int:
        return bytes(self.items).find(b"\0")


class Ground(Goods):
    """All that lies about the world. It acts as the part of it that lies where the party is."""

    def __init__(self, view: memoryview, game: Campaign) -> None:
        super().__init__(view[GROUND_SIZE:])
        self.tiles = view[:GROUND_SIZE]
        self._game = game

    def at(self, tile: int) -> list[int]:
        """Return the slots that lie on a tile."""
        if self.room() == GROUND_SIZE:
            return []
        return [slot for slot in range(self.size) if self.items[slot] and self.tiles[slot] == tile]

    def filled(self) -> list[int]:
        return self.at(self._game.here)

    def _vacancy(self) -> int:
        here = self._game.here
        slot = super()._vacancy()
        if slot < 0:
            # The world is littered: something that was left elsewhere goes missing.
            slot = GROUND_SIZE - 1
            while slot and self.tiles[slot] == here:
                slot -= 1
        self.tiles[slot] = here
        return slot
