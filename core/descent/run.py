"""The run in progress. It goes round ROW, TALLY and SHOP, until a death or the last row."""

from __future__ import annotations

from core import rng
from core.descent import best, depths, kit, layout, path, score
from core.dive import deal, finding, table
from core.dive import layout as dive_layout
from core.dive.layout import put_word, word
from core.dive.names import WON


def phase(state: bytearray) -> int:
    return state[layout.PHASE]


def code(state: bytearray) -> int:
    return word(state, layout.CODE)


def points(state: bytearray) -> int:
    return word(state, layout.SCORE)


def cleared(state: bytearray) -> int:
    return state[layout.CLEARED]


def depth(state: bytearray) -> int:
    return state[layout.DEPTH]


def rows(state: bytearray) -> int:
    return depths.rows(depth(state))


def spelt_code(state: bytearray) -> str:
    return path.spell(code(state), depth(state))


def is_won(state: bytearray) -> bool:
    return cleared(state) == rows(state)


def opens(state: bytearray) -> int:
    """Return the depth that the row just cleared will open for the first time, or 0."""
    is_last = cleared(state) + _has_row_to_collect(state) == rows(state)
    below = depth(state) + 1
    return below if is_last and best.deepest(state) < below < layout.DEPTHS else 0


def is_at_fork(state: bytearray) -> bool:
    return phase(state) == layout.ROW and not table.beats_played(state)


def is_open(state: bytearray) -> bool:
    """Tell whether there is a run that has neither been lost nor cleared its last row."""
    return (
        layout.NO_RUN < phase(state) < layout.OVER
        and table.result(state) <= WON
        and cleared(state) + _has_row_to_collect(state) < rows(state)
    )


def last_level(state: bytearray) -> int:
    """Return the level of the row that was last collected."""
    return depths.level(depth(state), cleared(state) - 1, state[layout.IS_RISKY])


def awaits_review(state: bytearray) -> bool:
    """Tell whether a cleared row cannot be scored yet. If so, nothing may replace the run."""
    return _has_row_to_collect(state) and not finding.is_made(state)


def settle(state: bytearray) -> bool:
    """Score a reviewed row, and end a run that is decided. Return whether a row was scored."""
    is_due = _has_row_to_collect(state) and finding.is_made(state)
    if is_due:
        collect(state, finding.is_clean(state))
    if is_won(state) or table.result(state) > WON:
        finish(state)
    return is_due


def _has_row_to_collect(state: bytearray) -> bool:
    return phase(state) == layout.ROW and table.result(state) == WON


def fresh(state: bytearray, entropy: bytes, at_depth: int = 0) -> None:
    generator = bytearray(rng.SIZE)
    rng.seed(generator, 0, entropy)
    from_code(state, rng.below(generator, 0, path.CODES) + 1, at_depth)
    state[layout.IS_FRESH] = True


def from_code(state: bytearray, number: int, at_depth: int = 0) -> None:
    """Begin a run. One that was open ends where it stood."""
    finish(state)
    clear(state)
    put_word(state, layout.CODE, number)
    state[layout.DEPTH] = state[layout.SHOWN] = at_depth
    state[layout.SPARE] = depths.get(at_depth, depths.SPARE)
    choose(state, False)


def cycles_brought(state: bytearray, is_risky: int) -> int:
    """Return what is added to the trace of a roster on offer. The safer one gives a respite."""
    return state[layout.SPARE] + (0 if is_risky else depths.get(depth(state), depths.RESPITE))


def choose(state: bytearray, is_risky: int) -> None:
    """Deal the row of one of the two rosters on offer."""
    roster = path.offer(state, is_risky)
    row = path.row(state, roster)
    deal.clear(state)
    state[dive_layout.DIVE] = roster
    state[dive_layout.CYCLES_BROUGHT] = cycles_brought(state, is_risky)
    deal.declare(state, state[layout.KIT])
    state[dive_layout.ROW : dive_layout.ROW + len(row)] = row
    state[dive_layout.RAM_BROUGHT] = state[layout.RAM]
    state[layout.IS_RISKY] = is_risky
    state[layout.PHASE] = layout.ROW


def collect(state: bytearray, is_clean: bool) -> None:
    """Take the points, the RAM and the spare cycles of a row that has just been cleared."""
    level = path.level(state, state[layout.IS_RISKY])
    earned = score.bounty(state, table.dive(state), level) + score.for_time(state)
    earned += is_clean * score.CLEAN
    state[layout.SPARE] = min(score.spare_cycles(state), depths.get(depth(state), depths.CARRY))
    state[layout.RAM] = table.ram(state) + score.pay(level)
    state[layout.IS_CLEAN] = is_clean
    state[layout.CLEAN_ROWS] += is_clean
    state[layout.PATH + cleared(state)] = table.dive(state)
    state[layout.CLEARED] += 1
    if is_won(state):
        earned += state[layout.RAM] * score.A_SPARE_RAM
    put_word(state, layout.SCORE, points(state) + earned)
    state[layout.PHASE] = layout.TALLY


def go_on(state: bytearray) -> None:
    """Leave the tally or the shop. The shop opens only if the RAM would buy something."""
    if is_won(state):
        finish(state)
    elif phase(state) == layout.TALLY and affordable(state):
        state[layout.PHASE] = layout.SHOP
    else:
        choose(state, False)


def price(state: bytearray, ladder: int) -> int:
    """Return the RAM for a ladder's next rung, or 0 at its top."""
    rung = kit.rungs(state[layout.KIT], ladder)
    return kit.price(state, ladder, rung) if rung < kit.HEIGHT else 0


def cycles_short(state: bytearray, ladder: int) -> int:
    """Return the spare cycles that must make up the price of a ladder's next rung."""
    return max(0, -((state[layout.RAM] - price(state, ladder)) // score.RAM_A_CYCLE))


def affordable(state: bytearray) -> list[int]:
    if len(kit.upgrades(state[layout.KIT])) >= depths.get(depth(state), depths.UPGRADES):
        return []
    return [
        ladder
        for ladder in range(kit.LADDERS)
        if price(state, ladder) and cycles_short(state, ladder) <= state[layout.SPARE]
    ]


def buy(state: bytearray, ladder: int) -> None:
    """Climb one of the `affordable` ladders, and leave the shop."""
    sold = cycles_short(state, ladder)
    state[layout.SPARE] -= sold
    state[layout.RAM] += sold * score.RAM_A_CYCLE - price(state, ladder)
    state[layout.KIT] = kit.climb(state[layout.KIT], ladder)
    go_on(state)


def finish(state: bytearray) -> None:
    """End the run, and enter it among the best, once. A run from a code earns no place."""
    if layout.NO_RUN < phase(state) < layout.OVER:
        state[layout.PHASE] = layout.OVER
        state[layout.DEEPEST] = max(best.deepest(state), (depth(state) + 1) * is_won(state))
        if state[layout.IS_FRESH]:
            state[layout.RANK] = best.enter(state)


def take(state: bytearray) -> bytearray:
    """Return a run that is over, and leave none in its place."""
    played = bytearray(state)
    clear(state)
    return played


def clear(state: bytearray) -> None:
    state[: layout.MET] = bytes(layout.MET)


def welcome(state: bytearray) -> bool:
    """Note that a run has begun at its depth, from 1. Return whether it was the first."""
    known = state[layout.WELCOMED]
    state[layout.WELCOMED] |= 1 << depth(state) & ~1
    return state[layout.WELCOMED] != known


def meet(state: bytearray, kind: int) -> bool:
    """Note that a kind of process has been introduced. Return whether it was new."""
    met = word(state, layout.MET)
    put_word(state, layout.MET, met | 1 << kind)
    return not met >> kind & 1
