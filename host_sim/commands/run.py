"""`thirdbeat run`: the virtual board with no window."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.save import notice
from host_sim.support import files
from host_sim.support.errors import UserError
from host_sim.virtual_board import film, recorder, script, start
from host_sim.virtual_board.virtual import GameCrashError, VirtualBoard

CRASHED = 1


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--keys",
        nargs="+",
        action="extend",
        default=[],
        help="up, down, left, right, a, b, hold:KEY:MS and wait:MS, such as 'a right a'",
    )
    parser.add_argument("--script", type=Path, metavar="FILE", help="keys to play before --keys")
    parser.add_argument("--png", type=Path, metavar="FILE", help="save the last screen")
    parser.add_argument("--gif", type=Path, metavar="FILE", help="save every screen")
    parser.add_argument("--text", action="store_true", help="print the words on the last screen")
    start.add_flags(parser)


def run(args: Namespace) -> int:
    from_file = _read(args.script) if args.script else script.Script()
    typed = script.parse(" ".join(args.keys), "--keys")
    beginning = start.Start.of(args, from_file.settings | typed.settings, default_seed=0)
    start.check_output(args.save, "--save", args.script)
    inputs = (args.save, args.script, beginning.profile_path)
    start.check_output(args.png, "--png", *inputs)
    start.check_output(args.gif, "--gif", *inputs, args.png)
    recorder.warn_of_other_rules(from_file.settings | typed.settings)
    try:
        with beginning.board() as board:
            _play(board, from_file.steps + typed.steps, args)
            if args.save and board.stage.save.notice == notice.UNSAVED:
                raise UserError(f"--save: the last moves could not be written to {args.save}")
    except GameCrashError as crash:
        print(crash, end="", file=sys.stderr)
        return CRASHED
    return 0


def _read(path: Path) -> script.Script:
    return script.parse(files.read_text(path, script.MAX_CHARACTERS + 2), str(path))


def _play(board: VirtualBoard, steps: list[script.Step], args: Namespace) -> None:
    camera = film.Film(board.circuit) if args.gif else None
    try:
        board.perform(steps)
    finally:  # pictures of a crash are worth having too
        if camera:
            camera.save(args.gif)
        if args.png:
            film.save_png(board.picture(), args.png)
    if args.text:
        for line in board.words():
            print(line)
