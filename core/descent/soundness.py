"""Whether a saved Descent can be continued."""

from __future__ import annotations

from typing import Final

from core import assets
from core.descent import best, depths, kit, layout, path, run
from core.dive import deal, table
from core.dive import layout as dive_layout
from core.dive.layout import LONGEST_TRACE
from core.dive.names import FIRST_ROSTER, WON
from core.dive.soundness import follows_from_its_moves

# Far above what a row can pay, and low enough that the rest of a run overflows nothing.
_MOST_RAM_A_ROW: Final = 20
_MOST_POINTS_A_ROW: Final = 5000


def is_sound(state: bytearray) -> bool:
    """Check the run and its row. The best runs are safe to show whatever they hold."""
    depth = run.depth(state)
    if depth >= layout.DEPTHS:
        return False
    carry = depths.get(depth, depths.CARRY)
    phase, cleared = run.phase(state), run.cleared(state)
    has_row_ahead = phase in (layout.ROW, layout.SHOP)
    has_collected = phase in (layout.TALLY, layout.SHOP)
    return (
        layout.NO_RUN < phase <= layout.OVER
        and has_collected <= cleared <= run.rows(state) - has_row_ahead
        and (table.result(state) == WON or not has_collected)
        and 0 < run.code(state) <= path.CODES
        and max(state[layout.IS_RISKY], state[layout.IS_CLEAN]) <= 1
        and state[layout.CLEAN_ROWS] <= cleared
        and state[layout.RANK] <= best.places(depth)
        and state[layout.SPARE] <= carry
        and state[dive_layout.CYCLES_BROUGHT] <= carry + depths.get(depth, depths.RESPITE)
        and len(kit.upgrades(state[layout.KIT])) <= depths.get(depth, depths.UPGRADES)
        and max(state[layout.RAM], state[dive_layout.RAM_BROUGHT])
        <= _MOST_RAM_A_ROW * (cleared + 1)
        and run.points(state) <= _MOST_POINTS_A_ROW * (cleared + 1)
        and state[layout.KIT] == deal.loadout(state) < kit.KITS
        and (phase != layout.SHOP or bool(run.affordable(state)))
        and not state[dive_layout.MODE] & ~dive_layout.IS_REVIEWED  # the rest are a dive's
        and (phase != layout.OVER or run.is_won(state) or table.result(state) > WON)
        and 0 <= table.dive(state) - FIRST_ROSTER < assets.blob("descent.count")[0]
        and deal.trace(table.dive(state)) + state[dive_layout.CYCLES_BROUGHT] <= LONGEST_TRACE
        and follows_from_its_moves(state)
    )
