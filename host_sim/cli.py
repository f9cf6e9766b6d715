"""The `thirdbeat` command line: picks a command and reports its errors in one line."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from host_sim import packing
from host_sim.errors import UserError

COMMANDS = {
    "play": "play in a window",
    "run": "play a script of keys with no window",
    "judge": "give verdicts on lines of dive notation",
    "deals": "list the rows that a dive deals",
    "solve": "find a shortest win for a row",
    "bundle": "write the files that go on a board",
    "flash": "install the game on a board",
    "save": "copy a saved game from or to a board",
    "bench": "measure memory, drawing and bus use against the budgets",
    "bots": "print the survival balance table",
}
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


class Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def main(arguments: Sequence[str]) -> int:
    """Run one command and return its exit status."""
    try:
        status = _dispatch(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again at its final flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except UserError as error:
        return _refuse(str(error))
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    return status


def _dispatch(arguments: Sequence[str]) -> int:
    parser = Parser(prog="thirdbeat", description="Two card games for a small handheld.")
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


def _refuse(cause: str) -> int:
    print("thirdbeat:", " ".join(cause.splitlines()), file=sys.stderr)
    return BAD_INPUT
