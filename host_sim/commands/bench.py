"""`thirdbeat bench`: each budget beside its figure."""

import argparse
import json

from host_sim.bench import figures, on_board, routes, webassembly
from host_sim.profiles import profile_file
from host_sim.support.errors import UserError

OVER_BUDGET = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one object with `figures`")
    parser.add_argument("--port", help="time the flashed board on this port, as mpremote names it")
    parser.add_argument("--board", help="with --port: the profile that it was flashed with")


def run(args: argparse.Namespace) -> int:
    if args.port:
        profile = profile_file.load(args.board) if args.board else None
        found = on_board.measure(args.port, profile, routes.routes())
    elif args.board:
        raise UserError("--board goes with --port")
    else:
        found = [*figures.memory(webassembly.measure(routes.routes())), *figures.bundle()]
    if args.json:
        print(json.dumps({"figures": [figure._asdict() for figure in found]}, indent=2))
    else:
        width = max(len(figure.name) for figure in found)
        print(f"{'':{width}}  {'figure':>8} {'budget':>7}")
        for name, value, budget, unit in found:
            print(f"{name:{width}}  {value:8g} {budget:7g} {unit}{'  OVER' * (value > budget)}")
    return OVER_BUDGET if any(figure.is_over for figure in found) else 0
