"""`thirdbeat solve`: a shortest win for a row that is known, or the keys that win a Descent."""

import argparse

from host_sim.descent_tables import codes
from host_sim.dive.notation import Line, parse_dive, parse_loadout, parse_row
from host_sim.dive.shortest import shortest_win
from host_sim.support.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dive", nargs="?", metavar="DIVE", help="the dive's number")
    parser.add_argument(
        "row", nargs="?", metavar="ROW", help="any order of its roster, such as MMTW"
    )
    parser.add_argument(
        "hand", nargs="?", metavar="@HAND", help="one of its loadouts (default: the first)"
    )
    parser.add_argument(
        "--descent",
        nargs="?",
        const="",
        metavar="CODE",
        help="instead, print a key script that wins the Descent of this code, or of the seed",
    )
    parser.add_argument("--depth", type=int, metavar="N", help="the Descent's depth (default: 0)")
    parser.add_argument("--seed", type=int, metavar="N", help="as for run (default: 0)")


def run(args: argparse.Namespace) -> int:
    is_row = args.descent is None and args.depth is None
    print(_solve_row(args) if is_row else _solve_descent(args))
    return 0


def _solve_row(args: argparse.Namespace) -> Line:
    if args.seed is not None:
        raise UserError("--seed needs --descent")
    if args.row is None:
        raise UserError("give a DIVE and a ROW, such as 1 MMTW, or give --descent")
    dive = parse_dive(args.dive)
    loadout = parse_loadout(dive, args.hand) if args.hand else 0
    start = Line(dive, parse_row(dive, args.row), loadout)
    win = shortest_win(start)
    if win is None:
        raise UserError(f"{start} cannot be won")
    return win


def _solve_descent(args: argparse.Namespace) -> str:
    # Imported here, since a row needs no virtual board.
    from host_sim.descent_player.key_script import winning_script

    if args.dive is not None:
        raise UserError("--descent takes no DIVE or ROW")
    if args.descent and args.seed is not None:
        raise UserError("give a CODE or --seed, not both")
    return winning_script(args.seed or 0, *codes.parse(args.descent or "", args.depth))
