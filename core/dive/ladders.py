"""The upgrade ladders: what RAM buys, a rung at a time, for the rest of one dive."""

from __future__ import annotations

from typing import Final

from core.dive import layout, names, table
from core.dive.names import CONDENSE, DEEP_SCAN, SHIELD, SILENT

HEIGHT: Final = 2
RUNGS: Final = 6  # of all the ladders

_SECOND_COPY: Final = 255
# The rungs of SCAN, then of HIBERNATE, then of BREACH.
_GAINS: Final = bytes((DEEP_SCAN, _SECOND_COPY, _SECOND_COPY, SHIELD, CONDENSE, SILENT))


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
        for script in range(RUNGS // HEIGHT)
        if table.beat(state) == names.BEATS
        and rungs(state, script) < HEIGHT
        and price(state, script) <= table.ram(state)
    ]


def buy(state: bytearray, script: int) -> None:
    """Climb one rung."""
    gain = _GAINS[script * HEIGHT + rungs(state, script)]
    state[layout.RAM] -= price(state, script)
    state[layout.RUNGS + script] += 1
    if gain == _SECOND_COPY:
        state[layout.HAND + script] += 1
    else:
        state[layout.POWERS] |= 1 << gain
