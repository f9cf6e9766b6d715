"""The upgrade ladders: what RAM buys, a rung at a time, for the rest of one dive."""

from __future__ import annotations

from typing import Final

from core.dive import layout, names, table
from core.dive.names import BREACH, SCAN

HEIGHT: Final = 2


def rungs(state: bytearray, script: int) -> int:
    """Return how many rungs of a script's ladder are bought."""
    return state[layout.RUNGS + script]


def price(state: bytearray, script: int) -> int:
    """Return the RAM that the next rung costs."""
    return rungs(state, script) + 1


def on_sale(state: bytearray) -> list[int]:
    """Return the scripts whose next rung can be bought with this beat. Only red's beat sells."""
    return [
        script
        for script in (SCAN, BREACH)
        if table.beat(state) == names.BEATS
        and rungs(state, script) < HEIGHT
        and price(state, script) <= table.ram(state)
    ]


def buy(state: bytearray, script: int) -> None:
    """Climb one rung. SCAN gains reach, then a second copy; BREACH gains CONDENSE, then SILENT."""
    is_first = not rungs(state, script)
    state[layout.RAM] -= price(state, script)
    state[layout.RUNGS + script] += 1
    if script == BREACH:
        state[layout.POWERS] |= 1 << (names.CONDENSE if is_first else names.SILENT)
    elif is_first:
        state[layout.POWERS] |= 1 << names.DEEP_SCAN
    else:
        state[layout.HAND + SCAN] += 1
