"""`thirdbeat play`: the virtual board in a window."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing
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
    # A recording replays under one version of the game.
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--record", type=Path, metavar="FILE", help="write a script that `run --script` replays"
    )
    mode.add_argument(
        "--watch", action="store_true", help="show each edit of code or content, in the same place"
    )
    start.add_flags(parser)
    parser.epilog = (
        "Without --save or a flag that goes straight to a game, play uses your own save."
    )


def run(args: Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from host_sim.window.app import App, open_video

    if not 1 <= args.scale <= MAX_SCALE:
        raise UserError(f"--scale is from 1 to {MAX_SCALE}, not {args.scale}")
    own_save = None if args.save or _goes_straight(args) else save_file.default_path()
    if not args.watch:  # half-written code must not write the player's own game
        args.save = args.save or own_save
    beginning = start.Start.of(args, {}, default_seed=int.from_bytes(os.urandom(8)))
    inputs = (args.save, profile_file.own_path(beginning.profile))
    outputs.check(args.record, "--record", RECORDING, *inputs)
    open_video()
    if args.watch:
        _watch(args, beginning, args.save or own_save)
        return 0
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


def _watch(args: Namespace, beginning: start.Start, origin: Path | None) -> None:
    from host_sim.watch import edits
    from host_sim.watch.board import WatchedBoard
    from host_sim.window.watching import WatchingApp

    args.seed = beginning.seed
    with ExitStack() as stack:
        if args.save:
            stack.enter_context(save_file.reserved(args.save))
        first_save = None
        if origin and origin.exists() and origin.stat().st_size:
            first_save = save_file.read_whole(origin)
            if not args.save:
                print("Playing a copy of your game: --save FILE would keep the moves", flush=True)
        edited = stack.enter_context(edits.watching(profile_file.own_path(beginning.profile)))
        board = stack.enter_context(closing(WatchedBoard(beginning.profile, args, first_save)))
        app = stack.enter_context(WatchingApp(board, args.scale, edited))
        while app.turn():
            pass


def _goes_straight(args: Namespace) -> bool:
    games = (args.dive, args.descent, args.depth, args.encounter, args.enemy)
    return args.survival or any(game is not None for game in games)
