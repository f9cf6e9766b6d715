"""Finds what is best spent on a check: Focus before Grit, and Grit before Durability."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.survival.terms.sizes import HAND_SIZE

if TYPE_CHECKING:
    from core.survival.mechanics.checks import Check


def focus_sums(check: Check) -> dict[int, tuple[int, int]]:
    """Return every sum that the Focus allows, with the fewest cards that make it and their mask."""
    sums = {0: (0, 0)}
    for slot in range(HAND_SIZE):
        worth = check.worth(slot)
        if worth:
            for total, (count, mask) in list(sums.items()):
                way = (count + 1, mask | 1 << slot)
                if count < check.card_limit and way <= sums.get(total + worth, way):
                    sums[total + worth] = way
    return sums


def propose(check: Check) -> bool:
    """Tick the cheapest sure success. With none, tick nothing new and return False."""
    sums = focus_sums(check)
    most_focus = max(sums)
    within_reach = most_focus + check.survivor.grit
    short = check.tn - check.free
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


def best_odds(check: Check) -> None:
    """Tick all that raises the odds of a draw, and no more."""
    sums = focus_sums(check)
    check.cards = sums[max(sums)][1]
    check.grit = check.survivor.grit
    check.tools = sum([1 << choice[0] for choice in check.tool_choices])
    best = check.odds()
    for slot, _, _ in check.tool_choices:
        check.tools ^= 1 << slot
        if check.odds() < best:
            check.tools ^= 1 << slot
    for grit in range(check.survivor.grit + 1):
        check.grit = grit
        if check.odds() == best:
            return
