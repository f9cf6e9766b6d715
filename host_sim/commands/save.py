"""`thirdbeat save pull|push|show`: move a saved game between a board and a file, or read it."""

import argparse
import json
from pathlib import Path

from host_sim.flash import board, ports, saves
from host_sim.saves import save_file, summary
from host_sim.support.errors import UserError

ACTIONS = {
    "pull": "copy the board's save into FILE; an earlier FILE is kept beside it",
    "push": "copy the save in FILE to the board; the board's earlier save is kept on this computer",
    "show": "tell what the save in FILE holds",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        choices=ACTIONS,
        help=". ".join(f"{name}: {effect}" for name, effect in ACTIONS.items()),
    )
    parser.add_argument("file", type=Path, metavar="FILE", help="a save, as `play --save` takes")
    parser.add_argument("--port", help=ports.HELP)
    parser.add_argument("--json", action="store_true", help="with show: print one JSON object")


def run(args: argparse.Namespace) -> int:
    if args.json and args.action != "show":
        raise UserError("--json goes with show")
    if args.action == "show":
        if args.port:
            raise UserError("show reads a file: pull the board's save into one first")
        found = summary.facts(save_file.load(args.file))
        print(json.dumps(found) if args.json else "\n".join(summary.lines(found)))
    elif args.action == "push":
        # The file is checked first, so that a slip does not interrupt the game on the board.
        log = save_file.read_whole(args.file)
        with board.connect(args.port) as connected:
            saves.push(connected, log)
    else:
        if args.file.is_dir() or not args.file.parent.is_dir():
            raise UserError(f"cannot write {args.file}: give a file in a folder that exists")
        if args.file.exists() and not _may_be_replaced(args.file):
            raise UserError(f"{args.file} is not a save, and would be overwritten: name another")
        with save_file.reserved(args.file), board.connect(args.port) as connected:
            saves.pull(connected, args.file)
    return 0


def _may_be_replaced(path: Path) -> bool:
    """An empty file loses nothing, and neither does a pipe or a device."""
    return save_file.is_save(path) or not (path.is_file() and path.stat().st_size)
