"""What an Assist costs the helper. Solo play never loads this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.mechanics import ap_costs
from core.survival.state.survivor import bits
from core.survival.terms import balance, changes, events

if TYPE_CHECKING:
    from core.survival.state.campaign import Table
    from core.survival.state.forecast import Outcome
    from core.survival.state.survivor import Survivor


def foresee(spent: Outcome, helper: Survivor, grit: int, focus: int) -> None:
    """Note what a pledge will take from the helper."""
    spent.note(helper, changes.LOSE_AP, ap_costs.wearily(helper, balance.ASSIST_AP))
    spent.note(helper, changes.LOSE_GRIT, grit)
    spent.note(helper, changes.LOSE_FOCUS, len(bits(focus)))


def pay(table: Table) -> None:
    """Take what was pledged from the helper."""
    helper = table.survivors[table.helper - 1]
    helper.ap -= ap_costs.wearily(helper, balance.ASSIST_AP)
    helper.grit -= table.helper_grit
    for slot in bits(table.helper_cards):
        helper.hand[slot] = 0
    helper.tell(events.ASSISTED, table.helper_bonus)
