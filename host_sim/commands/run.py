"""`thirdbeat run`: the virtual board, or real firmware on an emulated one, with no window."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from core.save import notice
from host_sim.profiles import profile_file
from host_sim.support import files, outputs
from host_sim.support.errors import UserError
from host_sim.virtual_board import film, recorder, script, start
from host_sim.virtual_board.virtual import GameCrashError, VirtualBoard

if TYPE_CHECKING:
    from host_sim.emulator.lockstep import Lockstep

CRASHED = 1

_RAM_KB = 264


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
    parser.add_argument(
        "--firmware",
        type=Path,
        metavar="FILE",
        help="play on this CircuitPython or MicroPython UF2, on an emulated RP2040",
    )
    parser.add_argument(
        "--heap", type=int, metavar="KB", help="with --firmware: leave at most this much free"
    )


def run(args: Namespace) -> int:
    from_file = _read(args.script) if args.script else script.Script()
    typed = script.parse(" ".join(args.keys), "--keys")
    settings = from_file.settings | typed.settings
    beginning = start.Start.of(args, settings, default_seed=0)
    if args.heap is not None and not (args.firmware and 0 < args.heap <= _RAM_KB):
        raise UserError(f"--heap needs --firmware, and from 1 to {_RAM_KB} KB")
    outputs.check_place(args.save, "--save", args.script, args.firmware)
    inputs = (args.save, args.script, args.firmware, profile_file.own_path(beginning.profile))
    outputs.check(args.png, "--png", film.PNG, *inputs)
    outputs.check(args.gif, "--gif", film.GIF, *inputs, args.png)
    recorder.warn_of_other_rules(settings)
    try:
        if args.firmware:
            board_named = args.board is not None or "board" in settings
            _play_on_firmware(beginning, board_named, from_file.steps + typed.steps, args)
            return 0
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


def _play_on_firmware(
    beginning: start.Start, board_named: bool, steps: list[script.Step], args: Namespace
) -> None:
    from host_sim.emulator import images, lockstep  # here, so that a plain run starts quickly

    firmware, profile = images.choose(args.firmware, beginning.profile if board_named else None)
    free_heap = args.heap and args.heap * 1024
    with lockstep.started(replace(beginning, profile=profile), firmware, free_heap) as board:
        _play(board, steps, args)


def _play(board: "VirtualBoard | Lockstep", steps: list[script.Step], args: Namespace) -> None:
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
