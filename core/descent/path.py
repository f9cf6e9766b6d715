"""What a code decides: the rosters on offer, and the row that each deals.

Players share codes, so these draws never change. Friends who take the same roster on the same row
get the same cards, however they came to it.
"""

from __future__ import annotations

from typing import Final

from core import assets, rng
from core.descent import depths, layout
from core.dive import codes
from core.dive.lawful import Lawful
from core.dive.layout import word

CODE_LENGTH: Final = 5
CODES: Final = 32768
POOL_SIZE: Final = 4
STEPS: Final = 16  # at each depth: one for each row, and for the shop; or one for each level
SHOP: Final = 9


def level(state: bytearray, is_risky: int) -> int:
    """Return the level of a roster on offer."""
    return depths.level(state[layout.DEPTH], state[layout.CLEARED], is_risky)


def offer(state: bytearray, is_risky: int) -> int:
    """Return a roster that is proven for the kit held, and if possible not yet played."""
    cleared = state[layout.CLEARED]
    pools = assets.blob("descent.pools", state[layout.DEPTH] * STEPS + level(state, is_risky))
    first = state[layout.KIT] * POOL_SIZE
    played = list(state[layout.PATH : layout.PATH + cleared])
    pool = [roster for roster in pools[first : first + POOL_SIZE] if roster]
    pool = [roster for roster in pool if roster not in played] or pool
    return pool[draw(state, cleared, is_risky, len(pool))]


def row(state: bytearray, roster: int) -> bytes:
    """Return one of a roster's lawful rows, each as likely as the next."""
    lawful = Lawful(roster)
    ranks = lawful.ranks()
    for _ in range(draw(state, state[layout.CLEARED], roster, lawful.count())):
        next(ranks)
    return lawful.row(next(ranks))


def spell(code: int, depth: int = 0) -> str:
    """Return a code as the player sees it, such as `D-51723`, or `D2-51723` at depth 2."""
    return prefix(depth) + codes.spell(code, CODE_LENGTH)


def prefix(depth: int) -> str:
    return f"D{depth}-" if depth else "D-"


def draw(state: bytearray, step: int, topic: int, limit: int) -> int:
    """Return a number below `limit` that the run's code and depth, and the rest, alone decide."""
    code = word(state, layout.CODE)
    generator = bytearray(rng.SIZE)
    step += state[layout.DEPTH] * STEPS
    rng.seed(generator, 0, bytes((code >> 8, code & 0xFF, step, topic)))
    return rng.below(generator, 0, limit)
