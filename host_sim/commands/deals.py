"""`thirdbeat deals`: the rows that a dive deals."""

import argparse

from host_sim.dive import proofs
from host_sim.dive.notation import parse_dive


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dive", metavar="DIVE", help="the dive's number")


def run(args: argparse.Namespace) -> int:
    print(*proofs.dealt_rows(parse_dive(args.dive)), sep="\n")
    return 0
