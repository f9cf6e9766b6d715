"""The `thirdbeat` command line: picks a command and reports its errors in one line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from host_sim import VERSION, packing
from host_sim.support.errors import UserError

COMMANDS = {
    "play": "play in a window",
    "run": "play a script of keys with no window",
    "emulate": "offer an emulated board on a serial port, to try `flash` on",
    "judge": "give verdicts on lines of dive notation",
    "deals": "list the rows that a dive deals",
    "solve": "find a shortest win for a row",
    "bundle": "write the files that go on a board",
    "flash": "install the game on a board",
    "uf2": "join a runtime and the game in one file to drag onto a board",
    "save": "copy a saved game from or to a board, or tell what it holds",
    "web": "write the game as a site that plays in a browser",
    "bench": "measure memory, drawing and bus use against the budgets",
    "bots": "print the survival balance table",
}
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage text."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.register("type", Path, _path)  # serves every argument with `type=Path`

    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def main(arguments: Sequence[str]) -> int:
    """Run one command and return its exit status."""
    _prepare_output()
    try:
        try:
            return _dispatch(arguments)
        finally:
            _flush_output()
    except BrokenPipeError:  # the reader has gone, as `head` does
        return PIPE_CLOSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except UserError as error:
        return _refuse(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        return _refuse(f"{error.filename}: {cause}" if error.filename else cause)


def _dispatch(arguments: Sequence[str]) -> int:
    if not arguments:
        raise UserError(f"give a command ({', '.join(COMMANDS)}), or --help")
    parser = Parser(prog="thirdbeat", description="Two card games for a small handheld.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    packing.install()
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary)
        # Only the chosen command is imported, so `judge` never waits for a window library.
        if name in arguments[:1]:
            command = import_module(f"host_sim.commands.{name}")
            command.configure(subparser)
            subparser.set_defaults(run=command.run)
    options = parser.parse_args(arguments)
    status: int = options.run(options)
    return status


def _path(text: str) -> Path:
    # An unset shell variable must not pass for the current folder.
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))  # a shell leaves the ~ of --out=~/pico alone


def _prepare_output() -> None:
    """Let any text be printed, though a stream is closed or its encoding lacks a character."""
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python would complain again at its final flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _refuse(cause: str) -> int:
    print("thirdbeat:", " ".join(cause.splitlines()), file=sys.stderr)
    return BAD_INPUT
