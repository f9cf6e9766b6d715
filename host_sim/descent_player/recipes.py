"""Ways to play a row blind: the same moves in every cycle, whatever they show."""

from functools import cache
from typing import NamedTuple

from core.descent import kit as kits
from core.dive import layout, moves, names, rules, table
from host_sim.descent_tables.catalogue import Pair, upgrades
from host_sim.dive.notation import parse_move


class Recipe(NamedTuple):
    """`{n}` is the card whose turn it is, `{next}` the one after, and `{pair}` the left of them.

    A move that is not legal, as when there is no next card, gives way to a Recycle or a Stall.
    """

    name: str
    cycle: str
    needs: tuple[str, ...] = ()
    places: tuple[int, ...] = (0,)  # of `{n}` among the living, cycle by cycle and round again


_KILL = "b{n} h{n} rs"
RECIPES = (
    Recipe("Kill", _KILL),
    Recipe("Kill from each end in turn", _KILL, places=(0, -1)),
    Recipe("Kill the second card", _KILL, places=(1,)),
    Recipe("Kill and jam the next", "b{n} h{n} h{next}", ("Shield",)),
    Recipe("Kill and swap with the next", "b{n} h{n} m{pair}", ("MOVE",)),
    Recipe("Silent", "q{n}+s h{n} x", ("Silent",)),
    Recipe("Silent and jam the next", "q{n}+s h{n} h{next}", ("Silent", "Shield")),
    Recipe("Jam, then Fast", "h{n} f{n}+s x", ("Fast",)),
    Recipe("Jam the next, then Fast", "h{next} f{n}+s h{n}", ("Fast", "Shield")),
    Recipe("Two at once", "rs b{n} h{n} b{next} h{next} h{n}", ("Twins",)),
)


def can_follow(recipe: Recipe, kit: int) -> bool:
    return {upgrades()[at].name for at in kits.upgrades(kit)}.issuperset(recipe.needs)


@cache
def clears(recipe: Recipe, is_from_the_right: bool, pair: Pair, row: str) -> bool:
    """Tell whether a recipe wins a row, with the longest trace that there is."""
    state = pair.roster.dive.opening(row, pair.kit)
    state[layout.TRACE] = layout.LONGEST_TRACE
    turn = 0
    while table.result(state) == names.PLAYING:
        living = sorted(table.living(state), reverse=is_from_the_right)
        at = recipe.places[turn % len(recipe.places)] % len(living)
        slot, following = living[at] + 1, living[min(at + 1, len(living) - 1)] + 1
        for token in recipe.cycle.format(n=slot, next=following, pair=min(slot, following)).split():
            if legal := moves.legal(state):
                rules.play(state, parse_move(token) if parse_move(token) in legal else legal[-1])
        turn += 1
    return table.result(state) == names.WON
