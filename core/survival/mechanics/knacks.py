"""Which Knacks a survivor is offered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state import cards, tables
from core.survival.terms import balance, effects, sizes

if TYPE_CHECKING:
    from core.survival.state.campaign import Campaign
    from core.survival.state.survivor import Survivor


def offer(game: Campaign) -> None:
    """Give everyone a choice of those that they lack, and could use."""
    for survivor in game.party:
        lacking = []
        for row in range(1, tables.count(tables.KNACKS)):
            if not survivor.knacks >> row & 1 and _would_help(survivor, row):
                lacking.append(row)
        for _ in range(min(balance.KNACKS_OFFERED, len(lacking))):
            survivor.knacks_offered |= 1 << lacking.pop(cards.pick(game, len(lacking)))


def _would_help(survivor: Survivor, knack: int) -> bool:
    moot = {
        effects.TOOL_BONUS: survivor.effects[effects.NO_TOOLS],
        effects.FREE_TOOLS: survivor.effects[effects.NO_TOOLS],
        effects.FOCUS_CARDS: survivor.focus_points() == sizes.HAND_SIZE,
        effects.SLOTS: survivor.slots() == sizes.PACK_SIZE,
    }
    perk = tables.numbers("knacks.perk", knack)
    return bool(perk[0]) or not all(moot.get(perk[at]) for at in range(1, len(perk), 2))
