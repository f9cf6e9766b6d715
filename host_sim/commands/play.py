"""`thirdbeat play`: the virtual board in a window."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from host_sim.profiles import profile_file
from host_sim.saves import save_file
from host_sim.support import outputs
from host_sim.support.errors import UserError
from host_sim.virtual_board import start
from host_sim.virtual_board.recorder import RECORDING, Recorder

DEFAULT_SCALE = 6
MAX_SCALE = 30


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--scale",
        type=int,
        default=DEFAULT_SCALE,
        metavar="N",
        help=f"the size of a pixel, from 1 to {MAX_SCALE} (default {DEFAULT_SCALE})",
    )
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="write a script that `run --script` replays"
    )
    start.add_flags(parser)
    parser.epilog = "Without --save, --dive or --survival, the game is kept in your data folder."


def run(args: Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from host_sim.window.app import App, open_video

    if not 1 <= args.scale <= MAX_SCALE:
        raise UserError(f"--scale is from 1 to {MAX_SCALE}, not {args.scale}")
    if args.save is None and args.dive is None and not args.survival:
        args.save = save_file.default_path()
    beginning = start.Start.of(args, {}, default_seed=int.from_bytes(os.urandom(8)))
    inputs = (args.save, profile_file.own_path(beginning.profile))
    outputs.check(args.record, "--record", RECORDING, *inputs)
    open_video()
    tokens = beginning.tokens()
    with ExitStack() as stack:
        board = stack.enter_context(beginning.board(survive_crashes=True))
        recorder = None
        if args.record:
            file = stack.enter_context(args.record.open("w", encoding="utf-8"))
            recorder = Recorder(file, tokens)
            stack.callback(recorder.finish)
        app = stack.enter_context(App(board, args.scale, recorder))
        while app.turn():
            pass
    return 0
