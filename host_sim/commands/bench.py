"""`thirdbeat bench`: each budget beside its figure."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from host_sim.bench import (
    battery,
    budgets,
    figures,
    least_heap,
    on_board,
    on_firmware,
    routes,
    survival_routes,
    webassembly,
)
from host_sim.bench.budgets import Figure
from host_sim.emulator import images
from host_sim.profiles import profile_file
from host_sim.support.errors import UserError

OVER_BUDGET = 1
RACE, BATTERY, LEAST_HEAP = "dive screen", "battery", "least heap"
PARTS = (*budgets.HEAP_KEPT, RACE, BATTERY, LEAST_HEAP)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one object with `figures`")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--port", help="time the flashed board on this port, as mpremote names it")
    where.add_argument(
        "--firmware",
        type=Path,
        metavar="FILE",
        help="time this CircuitPython or MicroPython UF2, on an emulated RP2040",
    )
    parser.add_argument("--board", help="with --port or --firmware: the board's profile")
    parser.add_argument(
        "--part",
        action="append",
        choices=PARTS,
        metavar="NAME",
        help=f"measure only this; may be repeated: {', '.join(map(repr, PARTS))}",
    )


def _measure(args: argparse.Namespace) -> Iterator[Figure]:
    if args.board and not (args.port or args.firmware):
        raise UserError("--board goes with --port or --firmware")
    profile = profile_file.load(args.board) if args.board else None
    parts = args.part or PARTS
    if not args.firmware and {*parts} == {LEAST_HEAP if args.port else RACE}:
        needs = "cannot be measured on a port" if args.port else "needs --port or --firmware"
        raise UserError(f"{parts[0]!r} {needs}")
    for part in (budgets.SMALL_HEAP, BATTERY):
        if not args.firmware and part in (args.part or ()):
            raise UserError(f"{part!r} needs --firmware")
    image = images.choose(args.firmware, profile) if args.firmware else None
    every = routes.routes()
    chosen = [route for route in every if route.part in parts]
    if image:
        if BATTERY in parts:
            yield from battery.measure(*image)
        if budgets.SMALL_HEAP in parts:
            chosen += survival_routes.in_a_small_heap()
        games = routes.of_each_game(every) if LEAST_HEAP in parts else {}
        yield from on_firmware.measure(*image, chosen, games, RACE in parts)
        return
    if args.port:
        yield from on_board.measure(args.port, profile, chosen, RACE in parts)
        return
    if chosen:
        yield from figures.memory(webassembly.measure(chosen))
        yield from figures.bundle()
    # conda-forge has no MicroPython for Windows.
    if LEAST_HEAP in parts and (args.part or sys.platform != "win32"):
        yield from least_heap.on_desktop(routes.of_each_game(every))


def run(args: argparse.Namespace) -> int:
    found = list(_measure(args))
    if args.json:
        print(json.dumps({"figures": [figure._asdict() for figure in found]}, indent=2))
    else:
        width = max(len(figure.name) for figure in found)
        print(f"{'':{width}}  {'figure':>8} {'budget':>7}")
        for name, value, budget, unit in found:
            print(f"{name:{width}}  {value:8g} {budget:7g} {unit}{'  OVER' * (value > budget)}")
    return OVER_BUDGET if any(figure.is_over for figure in found) else 0
