"""`thirdbeat flash`: install the game on a board."""

import argparse
from contextlib import AbstractContextManager
from pathlib import Path

from host_sim.bundle import contents
from host_sim.flash import board, boot_out, drive, install, ports, saves
from host_sim.flash.disk import Disk
from host_sim.profiles import profile_file
from host_sim.support.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        help=f"{', '.join(profile_file.names())} or a profile file (default: by the board's id)",
    )
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--port", help=ports.HELP)
    way.add_argument(
        "--drive",
        type=Path,
        metavar="PATH",
        help="copy onto this mounted CIRCUITPY drive, without the serial port",
    )


def run(args: argparse.Namespace) -> int:
    chosen = profile_file.load(args.board) if args.board else None
    connection: AbstractContextManager[Disk]
    connection = drive.connect(args.drive) if args.drive else board.connect(args.port)
    with connection as disk:
        if not (chosen or disk.identity.version):
            raise UserError(
                f"{args.drive} has no {boot_out.NAME} to name its board: "
                "check that it is the CIRCUITPY drive, and give --board"
            )
        found = disk.identity
        profile = found.profile(chosen)
        seen = found if found.version else f"no {boot_out.NAME} to tell which board this is"
        print(f"Found {seen}. Using the profile {profile.origin}.", flush=True)
        if found.needs_source:
            print("It may not read our .mpy files, so it gets source, which loads slower.")
        install.install(contents.build(profile, found.runtime, found.needs_source), disk)
        if isinstance(disk, board.Board):
            saves.refresh_checkpoint(disk)
    print("Eject the drive before you unplug it." if args.drive else "The game is starting.")
    return 0
