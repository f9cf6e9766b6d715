"""The run in progress. It goes round ROW, TALLY and SHOP, until a death or the last row."""

from __future__ import annotations

from core import rng
from core.descent import best, kit, layout, path, score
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


def is_won(state: bytearray) -> bool:
    return cleared(state) == path.ROWS


def is_open(state: bytearray) -> bool:
    """Tell whether there is a run that has neither been lost nor cleared its last row."""
    return (
        layout.NO_RUN < phase(state) < layout.OVER
        and table.result(state) <= WON
        and cleared(state) + _has_row_to_collect(state) < path.ROWS
    )


def last_level(state: bytearray) -> int:
    """Return the level of the row that was last collected."""
    return path.level(cleared(state) - 1, state[layout.IS_RISKY])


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


def fresh(state: bytearray, entropy: bytes) -> None:
    generator = bytearray(rng.SIZE)
    rng.seed(generator, 0, entropy)
    from_code(state, rng.below(generator, 0, path.CODES) + 1)
    state[layout.IS_FRESH] = True


def from_code(state: bytearray, number: int) -> None:
    """Begin a run. One that was open ends where it stood."""
    finish(state)
    clear(state)
    put_word(state, layout.CODE, number)
    choose(state, False)


def choose(state: bytearray, is_risky: int) -> None:
    """Deal the row of one of the two rosters on offer."""
    roster = path.offer(state, is_risky)
    row = path.row(code(state), cleared(state), roster)
    deal.clear(state)
    state[: dive_layout.TABLE_SIZE] = deal.opening(roster, state[layout.KIT])
    state[dive_layout.ROW : dive_layout.ROW + len(row)] = row
    state[dive_layout.RAM_BROUGHT] = state[layout.RAM]
    state[layout.IS_RISKY] = is_risky
    state[layout.PHASE] = layout.ROW


def collect(state: bytearray, is_clean: bool) -> None:
    """Take the points and the RAM of a row that has just been cleared."""
    level = path.level(cleared(state), state[layout.IS_RISKY])
    earned = score.row(table.dive(state), level, score.spare_cycles(state), is_clean)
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
    return kit.price(code(state), ladder, rung) if rung < kit.HEIGHT else 0


def affordable(state: bytearray) -> list[int]:
    return [each for each in range(kit.LADDERS) if 0 < price(state, each) <= state[layout.RAM]]


def buy(state: bytearray, ladder: int) -> None:
    """Climb one of the `affordable` ladders, and leave the shop."""
    state[layout.RAM] -= price(state, ladder)
    state[layout.KIT] = kit.climb(state[layout.KIT], ladder)
    go_on(state)


def finish(state: bytearray) -> None:
    """End the run, and enter it among the best, once. A run from a code earns no place."""
    if layout.NO_RUN < phase(state) < layout.OVER:
        state[layout.PHASE] = layout.OVER
        if state[layout.IS_FRESH]:
            state[layout.RANK] = best.enter(state)


def take(state: bytearray) -> bytearray:
    """Return a run that is over, and leave none in its place."""
    played = bytearray(state)
    clear(state)
    return played


def clear(state: bytearray) -> None:
    state[: layout.MET] = bytes(layout.MET)


def meet(state: bytearray, kind: int) -> bool:
    """Note that a kind of process has been introduced. Return whether it was new."""
    met = word(state, layout.MET)
    put_word(state, layout.MET, met | 1 << kind)
    return not met >> kind & 1
