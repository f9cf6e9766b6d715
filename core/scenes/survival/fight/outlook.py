"""Which moves a fight offers, each with its place and its forecast.

It is apart from `choices`, which words them: a small heap has room for the code of only one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival import rules
from core.survival.moves import combat
from core.survival.terms import actions

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.survival.state.campaign import Campaign
    from core.survival.state.forecast import Beat, Forecast

    Foreseen: TypeAlias = tuple[int, int, int, Forecast]  # its place, action and argument

COLUMNS: Final = 3
CORNER: Final = COLUMNS - 1


def foresee(game: Campaign, looming: Beat, picked: int) -> list[Foreseen]:
    """Return them, with the `picked` cards in each check."""
    slot = combat.handiest(game)
    moves = [(0, actions.ATTACK), (CORNER, actions.REPOSITION), (COLUMNS, actions.FOIL)]
    if rules.refusal(game, actions.ATTACK, slot):
        moves[:2] = (0, actions.REPOSITION), (CORNER, actions.CONCEDE)
    if looming.opens:  # what this displaces is under More
        moves[1] = CORNER, actions.WAIT
    foreseen = []
    for at, action in moves:
        arg = 0
        if action in (actions.ATTACK, actions.FOIL):
            arg = slot * (action == actions.ATTACK) + actions.AT_ONCE + picked * actions.PICKED
            bare, best = rules.extremes(game, action, arg)
            if best is not bare:
                foreseen.append((at + 1, action, arg + actions.ALL_OUT, best))
        else:
            bare = rules.forecast(game, action)
        foreseen.append((at, action, arg, bare))
    return foreseen
