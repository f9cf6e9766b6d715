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
        lacking, moot = [], _moot(survivor)
        for row in range(1, tables.count(tables.KNACKS)):
            if not survivor.knacks >> row & 1 and (not moot or _would_help(row, moot)):
                lacking.append(row)
        for _ in range(min(balance.KNACKS_OFFERED, len(lacking))):
            survivor.knacks_offered |= 1 << lacking.pop(cards.pick(game, len(lacking)))


def _moot(survivor: Survivor) -> list[int]:
    """Return the effects that could do nothing for a survivor."""
    moot = [effects.TOOL_BONUS, effects.FREE_TOOLS] if survivor.effects[effects.NO_TOOLS] else []
    if survivor.focus_points() == sizes.HAND_SIZE:
        moot.append(effects.FOCUS_CARDS)
    if survivor.slots() == sizes.PACK_SIZE:
        moot.append(effects.SLOTS)
    return moot


def _would_help(knack: int, moot: list[int]) -> bool:
    perk = tables.numbers("knacks.perk", knack)
    return bool(perk[0]) or not all(perk[at] in moot for at in range(1, len(perk), 2))
