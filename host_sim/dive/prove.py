"""`make proof`: solves dives afresh and rewrites their proofs. Arguments pick the dives."""

import sys
import time

from host_sim.dive import proofs
from host_sim.dive.catalogue import Dive, dives
from host_sim.dive.notation import Line, parse_dive
from host_sim.dive.solver import Solver
from host_sim.support.errors import UserError


def prove(dive: Dive) -> list[Line]:
    """Return, for each loadout, how one strategy with no gamble clears each fair row."""
    lines: list[Line] = []
    rows = dive.lawful_rows()
    for index, loadout in enumerate(dive.loadouts):
        solver = Solver(dive, index)
        if index == 0 and not solver.worst_case(rows):
            rows = solver.fair_rows()
        if not (rows and solver.worst_case(rows)):
            raise UserError(f"dive {dive.number}: @{loadout.hand} cannot clear its rows in time")
        lines += solver.strategy(rows)
    return lines


def main(numbers: list[str]) -> None:
    for dive in [parse_dive(number) for number in numbers] or dives().values():
        began = time.process_time()
        text = "".join(f"{line}\n" for line in prove(dive))
        heading = "# Written by `make proof`: one strategy, played out on every dealt row.\n"
        proofs.path(dive).write_text(heading + text, encoding="utf-8", newline="\n")
        pars = "/".join(str(proofs.par(dive, index)) for index in range(len(dive.loadouts)))
        print(
            f"dive {dive.number}: {len(proofs.dealt_rows(dive))} fair of"
            f" {len(dive.lawful_rows())} lawful rows, par {pars}"
            f" ({time.process_time() - began:.0f} s)",
            flush=True,
        )


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except UserError as error:
        sys.exit(str(error))
