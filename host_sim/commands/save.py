"""`thirdbeat save pull|push`: move a saved game between a board and a file."""

import argparse
from pathlib import Path

from host_sim.flash import board, ports, saves
from host_sim.saves import save_file
from host_sim.support.errors import UserError

DIRECTIONS = {
    "pull": "copy the board's save into FILE; an earlier FILE is kept beside it",
    "push": "copy the save in FILE to the board; the board's earlier save is kept on this computer",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "direction",
        choices=DIRECTIONS,
        help=". ".join(f"{name}: {summary}" for name, summary in DIRECTIONS.items()),
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="a save, as `play --save` takes")
    parser.add_argument("--port", help=ports.HELP)


def run(args: argparse.Namespace) -> int:
    # The file is checked first, so that a slip does not interrupt the game on the board.
    if args.direction == "push":
        log = save_file.read_whole(args.file)
        with board.connect(args.port) as connected:
            saves.push(connected, log)
    else:
        if args.file.is_dir() or not args.file.parent.is_dir():
            raise UserError(f"cannot write {args.file}: give a file in a folder that exists")
        with save_file.reserved(args.file), board.connect(args.port) as connected:
            saves.pull(connected, args.file)
    return 0
