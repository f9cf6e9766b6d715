"""`thirdbeat emulate`: an emulated board with a serial port, to try `flash` and `save` on."""

import sys
import time
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from host_sim.emulator import images, serving
from host_sim.emulator.board import EmulatedBoard
from host_sim.profiles import profile_file
from host_sim.support import outputs
from host_sim.uf2 import image
from host_sim.virtual_board import film


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--firmware",
        type=Path,
        metavar="FILE",
        required=True,
        help="a CircuitPython or MicroPython UF2 for an RP2040 board",
    )
    parser.add_argument("--board", metavar="B", help="how it is wired; by default, as is usual")
    parser.add_argument("--png", type=Path, metavar="FILE", help="save the screen at the end")


def run(args: Namespace) -> int:
    chosen = None if args.board is None else profile_file.load(args.board)
    outputs.check(args.png, "--png", film.PNG, args.firmware, profile_file.own_path(chosen))
    firmware, profile = images.choose(args.firmware, chosen)
    with EmulatedBoard(firmware, profile, image.flash(firmware, {})) as board:
        with serving.served(board, _show) as port, suppress(KeyboardInterrupt):
            print(f"{firmware.identity}, with no game: use --port {port}", flush=True)
            print("Ctrl-C switches it off.", flush=True)
            while True:
                time.sleep(60)
        if args.png:
            film.save_png(board.picture(), args.png)
    return 0


def _show(console: bytes) -> None:
    sys.stdout.buffer.write(console)
    sys.stdout.flush()
