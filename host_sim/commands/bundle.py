"""`thirdbeat bundle`: write exactly the files that go on a board."""

import argparse
from pathlib import Path

from host_sim.bundle import contents, folder
from host_sim.profiles import profile_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        default=profile_file.DEFAULT,
        help=f"{', '.join(profile_file.names())} or a profile file (default: %(default)s)",
    )
    parser.add_argument(
        "--runtime",
        type=str.lower,
        choices=contents.RUNTIMES,
        default="circuitpython",
        help="the Python on the board (default: %(default)s)",
    )
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="the folder to write; an earlier bundle there is replaced, and other files are kept",
    )
    parser.add_argument(
        "--source",
        action="store_true",
        help="write .py files in place of .mpy, for a runtime too new for those; it loads slower",
    )


def run(args: argparse.Namespace) -> int:
    profile = profile_file.load(args.board)
    files = contents.build(profile, args.runtime, args.source)
    folder.spare(profile_file.own_path(profile), "--out", files, args.out)
    folder.write(files, args.out)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1024:.0f} KB, to {args.out}")
    return 0
