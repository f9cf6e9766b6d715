"""`thirdbeat uf2`: join a runtime and the game in one file, to drag onto a board."""

import argparse
from pathlib import Path

from host_sim.bundle import contents
from host_sim.profiles import profile_file
from host_sim.support import files, outputs
from host_sim.uf2 import advice, image, runtime


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--firmware",
        type=Path,
        required=True,
        metavar="FILE",
        help="CircuitPython or MicroPython for your board, as a UF2 file",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the file to write")
    parser.add_argument(
        "--board",
        help=f"{', '.join(profile_file.names())} or a profile file "
        "(default: by the board that the firmware is for)",
    )


def run(args: argparse.Namespace) -> int:
    chosen = profile_file.load(args.board) if args.board else None
    firmware = runtime.read(args.firmware, chosen)
    outputs.check(args.out, "--out", image.GAME, args.firmware, profile_file.own_path(chosen))
    board = firmware.identity
    profile = board.profile(chosen)
    content = image.uf2(firmware, contents.build(profile, board.runtime, board.needs_source))
    with files.writing(args.out) as file:
        file.write(content)
    print(f"Wrote {args.out}: {board}, and the game with the profile {profile.origin}.")
    if board.needs_source:
        print(board.why_source)
    print(*advice.lines(board.runtime, firmware.layout), sep="\n")
    return 0
