"""What a cleared row earns."""

from __future__ import annotations

from typing import Final

from core import assets
from core.descent import depths, layout
from core.dive import table

MOST_RECYCLED: Final = 1  # RAM that a row's recycling can bank, however long it takes
CLEAN: Final = 50
A_SPARE_RAM: Final = 2  # at the bottom
RAM_A_CYCLE: Final = 2  # that a spare cycle pays, in a shop where the RAM falls short


def pay(level: int) -> int:
    """Return the RAM that a roster pays."""
    return level + 1


def bounty(state: bytearray, roster: int, level: int) -> int:
    """Return the points for a roster: more for its level, and for each upgrade that it needs."""
    depth = state[layout.DEPTH]
    extra = [depths.bounty(depth, upgrade) for upgrade in assets.blob("descent.needs", roster)]
    return depths.get(depth, depths.LEVEL_POINTS) * level + sum(extra)


def for_time(state: bytearray) -> int:
    return spare_cycles(state) * depths.get(state[layout.DEPTH], depths.CYCLE_POINTS)


def spare_cycles(state: bytearray) -> int:
    return table.trace(state) - table.cycle(state)
