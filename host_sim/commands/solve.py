"""`thirdbeat solve`: a shortest win for a row that is known."""

import argparse

from host_sim.dive.notation import Line, parse_dive, parse_loadout, parse_row
from host_sim.dive.shortest import shortest_win
from host_sim.support.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dive", metavar="DIVE", help="the dive's number")
    parser.add_argument("row", metavar="ROW", help="any order of its roster, such as MMTW")
    parser.add_argument(
        "hand", nargs="?", metavar="@HAND", help="one of its loadouts (default: the first)"
    )


def run(args: argparse.Namespace) -> int:
    dive = parse_dive(args.dive)
    loadout = parse_loadout(dive, args.hand) if args.hand else 0
    start = Line(dive, parse_row(dive, args.row), loadout)
    win = shortest_win(start)
    if win is None:
        raise UserError(f"{start} cannot be won")
    print(win)
    return 0
