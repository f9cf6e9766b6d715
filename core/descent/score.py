"""What a cleared row earns."""

from __future__ import annotations

from typing import Final

from core import assets
from core.dive import table
from core.dive.names import FIRST_ROSTER

MOST_RECYCLED: Final = 1  # RAM that a row's recycling can bank, however long it takes
CLEAN: Final = 50
A_SPARE_CYCLE: Final = 20
A_SPARE_RAM: Final = 2  # at the bottom

_A_LEVEL: Final = 60  # more than the counters of any safer roster add


def pay(level: int) -> int:
    """Return the RAM that a roster pays."""
    return level + 1


def bounty(roster: int, level: int) -> int:
    """Return the points for a roster: more for its level, and for each upgrade that it counters."""
    return _A_LEVEL * level + assets.blob("descent.bounties")[roster - FIRST_ROSTER]


def row(roster: int, level: int, spare: int, is_clean: bool) -> int:
    return bounty(roster, level) + spare * A_SPARE_CYCLE + is_clean * CLEAN


def spare_cycles(state: bytearray) -> int:
    return table.trace(state) - table.cycle(state)
