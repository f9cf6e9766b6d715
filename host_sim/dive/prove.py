"""`make proof`: solves dives afresh and rewrites their proofs. Arguments pick the dives."""

import sys
import time

from host_sim.dive import lesson, proofs
from host_sim.dive.catalogue import Dive, dives
from host_sim.dive.dive_file import dive_files
from host_sim.dive.notation import Line, parse_dive
from host_sim.dive.solver import Solver
from host_sim.dive.wording import Wording
from host_sim.support.errors import UserError


def prove(dive: Dive) -> list[Line]:
    """Return, for each loadout, how one strategy with no gamble clears each fair row."""
    lines: list[Line] = []
    rows, fault = dive.lawful_rows(), dive_files()[dive.number].rules.fault
    for index, loadout in enumerate(dive.loadouts):
        solver = Solver(dive, index)
        if index == 0 and not solver.worst_case(rows):
            rows = solver.fair_rows()
        if not (rows and solver.worst_case(rows)):
            raise fault(f"hand {loadout.hand} cannot clear the rows within its trace")
        if dive.fixed_row not in rows:
            raise fault(f"row {dive.fixed_row} is not fair: choose one that is, such as {rows[0]}")
        lines += solver.strategy(rows)
    return lines


def main(numbers: list[str]) -> None:
    chosen = [parse_dive(number) for number in numbers] or list(dives().values())
    wording = Wording()
    for number in dives():  # all that the packer would refuse, before minutes are spent
        wording.check(number, lesson.read(number))
    for dive in chosen:
        lesson.check_can_be_passed(dive.number)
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
