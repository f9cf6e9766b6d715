"""`thirdbeat flash`: install the game on a board."""

import argparse
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from host_sim.bundle import contents, folder, launcher
from host_sim.flash import (
    board,
    boot_out,
    drive,
    install,
    installed,
    plan,
    ports,
    requirements,
    start,
)
from host_sim.flash.disk import Disk
from host_sim.profiles import profile_file
from host_sim.saves import transfer
from host_sim.support.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        help=f"{', '.join(profile_file.names())} or a profile file "
        "(default: the one on the board, or else by the board's id)",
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
    connection = nullcontext(drive.Drive(args.drive)) if args.drive else board.connect(args.port)
    with connection as disk:
        own_path = profile_file.own_path(chosen)
        chosen = chosen or installed.profile(disk)
        if not (chosen or disk.identity.version):
            raise UserError(
                f"{args.drive} has no {boot_out.NAME} to name its board: "
                "check that it is the CIRCUITPY drive, and give --board"
            )
        found = disk.identity
        profile = found.profile(chosen)
        seen = found if found.version else f"no {boot_out.NAME} to tell which board this is"
        print(f"Found {seen}. Using the profile {profile.origin}.", flush=True)
        findings = disk.survey(profile)
        requirements.check(found, profile, findings)
        if found.needs_source:
            print(found.why_source)
        files = contents.build(profile, found.runtime, found.needs_source)
        if launcher.SAFE_MODE in files and installed.has_own_safe_mode(disk):
            del files[launcher.SAFE_MODE]
            print(f"Kept your own {launcher.SAFE_MODE}, so after a brown-out it is in charge.")
        if installed.has_wifi_settings(disk):
            print(installed.WIFI_DELAY)
        if args.drive:
            folder.spare(own_path, "--drive", files, args.drive)
        has_ring = _install(files, disk, wants_ring=findings.nvm is requirements.Nvm.ERASES)
        if cost := requirements.cost_of_saving(findings.nvm, has_ring):
            print(cost)
        if launcher.BOOT in files:
            print(launcher.WAY_BACK, flush=True)
        verdict = disk.start() if isinstance(disk, board.Board) else start.EJECT
    print(verdict)  # only now may the board be unplugged
    return 0


def _install(files: contents.Files, disk: Disk, wants_ring: bool) -> bool:
    """Install the game, and say whether the file that spares the board's nvm went with it."""
    if wants_ring:
        with suppress(plan.NoRoomError):
            install.install(files | transfer.RING_FILE, disk)
            return True
    install.install(files, disk)
    return False
