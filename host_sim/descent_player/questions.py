"""How much a row asks of one who plays it by its stored strategy."""

from functools import cache
from typing import NamedTuple

from core.dive import choices, layout, moves, names, table
from host_sim.descent_tables import proofs
from host_sim.descent_tables.catalogue import Pair
from host_sim.descent_tables.plain_solver import result_of, safe_sweep


class Questions(NamedTuple):
    unsafe_cycles: int  # that begin with a standard kill fatal in some row that is still possible
    last_decision: int  # the beats played before a sweep is safe, or one card is left


@cache
def of_row(pair: Pair, row: str) -> Questions:
    """Cycles after the last decision count for nothing."""
    dive = pair.roster.dive
    possible = {each: dive.opening(each, pair.kit) for each in dive.lawful_rows()}
    step: proofs.Step | None = proofs.strategy(pair).first
    state, unsafe = possible[row], 0
    while step:
        if table.beat(state) == 1:
            unhurried = bytearray(state)
            unhurried[layout.TRACE] = layout.LONGEST_TRACE
            if len(table.living(state)) == 1 or safe_sweep(unhurried, list(possible)):
                break
            unsafe += choices.can_kill(state) and any(
                result_of(kill, unhurried, each) == names.EXECUTED
                for kill in choices.kills(moves.legal(state))
                for each in possible
            )
        seen = {each: proofs.sight(choices.play(at, step.move)) for each, at in possible.items()}
        possible = {each: at for each, at in possible.items() if seen[each] == seen[row]}
        step = step.then[seen[row]]
    return Questions(unsafe, table.beats_played(state))
