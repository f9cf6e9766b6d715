"""What a code decides: the rosters on offer, and the row that each deals.

Players share codes, so these draws never change. Friends who take the same roster at the same depth
get the same row, however they came to it.
"""

from __future__ import annotations

from typing import Final

from core import assets, rng
from core.descent import layout
from core.dive import codes, deal
from core.dive.layout import word
from core.dive.names import FIRST_ROSTER

ROWS: Final = 9
CODE_LENGTH: Final = 5
CODES: Final = 32768
POOL_SIZE: Final = 4

# How hard the safer and the riskier roster is, row by row.
_LEVELS: Final = b"\1\2\1\2\1\3\2\3\2\3\2\4\3\4\3\4\5\6"


def level(depth: int, is_risky: int) -> int:
    """Return the level of a roster on offer once `depth` rows are cleared."""
    return _LEVELS[2 * depth + is_risky]


def offer(state: bytearray, is_risky: int) -> int:
    """Return a roster that is proven for the kit held, and if possible not yet played."""
    depth = state[layout.CLEARED]
    first = state[layout.KIT] * POOL_SIZE
    proven = assets.blob("descent.pools", level(depth, is_risky))[first : first + POOL_SIZE]
    played = list(state[layout.PATH : layout.PATH + depth])
    pool = [roster for roster in proven if roster]
    pool = [roster for roster in pool if roster not in played] or pool
    return pool[draw(word(state, layout.CODE), depth, is_risky, len(pool))]


def row(code: int, depth: int, roster: int) -> bytes:
    """Return one of a roster's lawful rows, each as likely as the next."""
    count = word(assets.blob("descent.rows"), 2 * (roster - FIRST_ROSTER))
    index = draw(code, depth, roster, count)
    return bytes(
        [kind for _, kind, rows in deal.lawful_sets(roster) if rows[index // 8] >> index % 8 & 1]
    )


def spell(code: int) -> str:
    """Return a code as the player sees it, such as `D-51723`."""
    return "D-" + codes.spell(code, CODE_LENGTH)


def draw(code: int, depth: int, topic: int, limit: int) -> int:
    """Return a number below `limit` that the other arguments alone decide."""
    generator = bytearray(rng.SIZE)
    rng.seed(generator, 0, bytes((code >> 8, code & 0xFF, depth, topic)))
    return rng.below(generator, 0, limit)
