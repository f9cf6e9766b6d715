"""`make search`: finds a strategy for each pair of roster and kit that lacks a sound one.

Each is stored as soon as it is found, so a search that is stopped loses one pair at most.
"""

import gc
import sys
import time

from host_sim.descent_tables import proofs
from host_sim.descent_tables.catalogue import FEWEST_ROWS, Pair, rosters, spell_kit
from host_sim.descent_tables.offers import pairs
from host_sim.descent_tables.plain_solver import PlainSolver
from host_sim.dive.solver import Solver
from host_sim.support.errors import UserError

_EFFORTS = (12_000, 120_000)  # steps spent on asking whether so many cycles would do


def search(pair: Pair) -> str:
    """Return the tree of a strategy that clears every lawful row."""
    dive = pair.roster.dive
    rows = dive.lawful_rows()
    if len(rows) < FEWEST_ROWS:
        raise UserError(f"its laws leave {len(rows)} rows, and {FEWEST_ROWS} are needed")
    for effort in _EFFORTS:
        if pair.roster.is_deep:
            solver: Solver = PlainSolver(pair, effort)
            is_cleared = solver.can_clear(rows, pair.roster.cycles)
        else:
            solver = Solver(dive, pair.kit, effort)
            is_cleared = bool(solver.worst_case(rows))
        if is_cleared:
            return proofs.fold(pair, solver.strategy(rows))
    raise UserError("no strategy was found: give the roster a law, or a longer par")


def is_sound(pair: Pair, tree: str) -> bool:
    try:
        proofs.unfold(pair, tree)
    except UserError:
        return False
    return True


def main() -> int:
    """Return how many pairs are left unproven."""
    gc.disable()  # the search only grows, and the collector would walk it again and again
    unproven = 0
    for roster in rosters().values():
        wanted = {spell_kit(pair.kit): pair for pair in pairs() if pair.roster is roster}
        trees = {
            kit: tree
            for kit, tree in proofs.stored(roster).items()
            if kit in wanted and is_sound(wanted[kit], tree)
        }
        proofs.store(roster, trees)
        for kit in sorted(wanted.keys() - trees.keys()):
            began = time.process_time()
            try:
                trees[kit] = search(wanted[kit])
            except UserError as error:
                unproven += 1
                outcome = str(error)
            else:
                proofs.store(roster, trees)
                outcome = f"{max(proofs.unfold(wanted[kit], trees[kit]).cycles.values())} cycles"
            gc.collect()
            print(f"{wanted[kit]}: {outcome} ({time.process_time() - began:.0f} s)", flush=True)
    return unproven


if __name__ == "__main__":
    try:
        if left := main():
            sys.exit(f"{left} pairs are not proven")
    except UserError as error:
        sys.exit(str(error))
