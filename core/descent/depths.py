"""What each depth sets. They are rows of content, and depth 0 is the first Descent."""

from __future__ import annotations

from typing import Final

from core import assets
from core.descent import layout

# A depth's row in the pack. depths.toml explains each.
SPARE: Final = 0
CARRY: Final = 1
RESPITE: Final = 2
UPGRADES: Final = 3
LEVEL_POINTS: Final = 4
CYCLE_POINTS: Final = 5
LESSON: Final = 6  # the number of the roster that it is played on, or 0

_PRICES: Final = 7  # the lowest of each upgrade
_BOUNTIES: Final = 13
_LEVELS: Final = 19  # of the safer and the riskier roster, row by row


def get(depth: int, field: int) -> int:
    return assets.blob("descent.depth", depth)[field]


def rows(depth: int) -> int:
    return (len(assets.blob("descent.depth", depth)) - _LEVELS) // 2


def level(depth: int, cleared: int, is_risky: int) -> int:
    """Return the level of a roster on offer once so many rows are cleared."""
    return get(depth, _LEVELS + 2 * cleared + is_risky)


def lowest_price(depth: int, upgrade: int) -> int:
    return get(depth, _PRICES + upgrade)


def bounty(depth: int, upgrade: int) -> int:
    """Return the points that an upgrade adds to a roster that needs it."""
    return get(depth, _BOUNTIES + upgrade)


def has_gone_deeper(state: bytearray) -> bool:
    """Tell whether a run was ever begun below depth 0."""
    return bool(state[layout.WELCOMED])
