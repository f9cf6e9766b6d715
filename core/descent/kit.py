"""The three ladders of upgrades. A kit is a number: a digit in base 3 for each ladder's rungs.

An upgrade is numbered `ladder * HEIGHT + rung`. What each gives is in the Descent's tables.
"""

from __future__ import annotations

from typing import Final

from core.descent import depths, layout, path

LADDERS: Final = 3
HEIGHT: Final = 2
KITS: Final = 27
ORDERS: Final = 6  # in which three prices can be shared out

_PLACE_VALUES: Final = b"\1\3\x09"
_MARKUPS: Final = b"\4\2"  # a step of price, for each rung
_STEPS: Final = b"\0\1\2\0\2\1\1\0\2\1\2\0\2\0\1\2\1\0"  # for each order and ladder


def rungs(kit: int, ladder: int) -> int:
    return kit // _PLACE_VALUES[ladder] % (HEIGHT + 1)


def climb(kit: int, ladder: int) -> int:
    """Return the kit with one more rung."""
    return kit + _PLACE_VALUES[ladder]


def upgrades(kit: int) -> list[int]:
    return [
        ladder * HEIGHT + rung for ladder in range(LADDERS) for rung in range(rungs(kit, ladder))
    ]


def price(state: bytearray, ladder: int, rung: int) -> int:
    """Each Descent prices the ladders in its own order, so no one order of buying always wins."""
    order = path.draw(state, path.SHOP, rung, ORDERS)
    lowest = depths.lowest_price(state[layout.DEPTH], ladder * HEIGHT + rung)
    return lowest + markup(order, ladder, rung)


def markup(order: int, ladder: int, rung: int) -> int:
    return _MARKUPS[rung] * _STEPS[order * LADDERS + ladder]
