"""Finds what is best spent on a check: Focus before Grit, and Grit before Durability."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.state.survivor import bits
from core.survival.terms.sizes import HAND_SIZE

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check


def focus_sums(check: Check) -> dict[int, tuple[int, int]]:
    """Return every sum that the Focus allows, with the fewest cards that make it and their mask."""
    picked = bits(check.picked)
    sums = {sum([check.worth(slot) for slot in picked]): (len(picked), check.picked)}
    for slot in range(HAND_SIZE):
        worth = 0 if slot in picked else check.worth(slot)
        if worth:
            for total, (count, mask) in list(sums.items()):
                way = (count + 1, mask | 1 << slot)
                if count < check.card_limit and way <= sums.get(total + worth, way):
                    sums[total + worth] = way
    return sums


def propose(check: Check, gap: int = 0) -> bool:
    """Tick the cheapest sure success, or way to within `gap` of one. Say whether there is one."""
    sums = focus_sums(check)
    most_focus = max(sums)
    within_reach = most_focus + check.survivor.grit
    short = check.tn - check.free - gap
    tools = 0
    # The fewest tools: one that passes outright, or else the strongest first.
    ranked = sorted([(passes, bonus, slot) for slot, bonus, passes in check.tool_choices])
    while short > within_reach:
        if not ranked:
            return False
        passes, bonus, slot = ranked.pop()
        tools |= 1 << slot
        short = 0 if passes else short - bonus
    focus = min([total for total in sums if total >= min(short, most_focus)])
    check.tools = tools
    check.cards = sums[focus][1]
    check.grit = max(0, short - focus)
    return True


def all_out(check: Check) -> None:
    """Tick the cheapest sure success, or else the best odds."""
    if not propose(check):
        best_odds(check)


def best_odds(check: Check) -> None:
    """Tick the least that gives a draw its best odds."""
    short = check.tn - check.free
    tools = sum([bonus for _, bonus, _ in check.tool_choices])
    gap = max(1, short - max(focus_sums(check)) - check.survivor.grit - tools)
    best = check.winners(gap)
    if check.winners(short) == best:
        gap = short
    while gap < short and check.winners(gap + 1) == best:
        gap += 1
    propose(check, gap)
