"""`thirdbeat judge`: verdicts on lines of dive notation."""

import argparse
import json
import sys
from pathlib import Path

from host_sim.dive.notation import read_lines
from host_sim.dive.verdict import judge
from host_sim.support import files
from host_sim.support.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        nargs="?",
        default="-",
        metavar="FILE",
        help="if none, standard input is read",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.epilog = "A line is DIVE ROW MOVE..., such as: 1 MMTW b4 h4 rs"


def run(args: argparse.Namespace) -> int:
    is_piped = args.file == Path("-")
    if is_piped and not sys.stdin:
        raise UserError("standard input is closed: give a FILE")
    source = sys.stdin.fileno() if is_piped else args.file
    with files.open_text(source) as file:
        for line in read_lines(file):
            verdict = judge(line)
            # A program that feeds lines in one at a time waits for each answer.
            print(json.dumps(vars(verdict)) if args.json else verdict, flush=is_piped)
    return 0
