"""Tells from a board's console whether the game has started."""

import re
from typing import NoReturn

from host_sim.support.errors import UserError

SECONDS = 30  # ample for a board that must compile source
_STARTED = "Third Beat: started."
_WAITING = "Third Beat: waiting until CIRCUITPY"
EJECT = "Eject the drive. Then press a button on the board, or plug it in again."
IN_SAFE_MODE = "CircuitPython is in safe mode, so unplug the board and plug it in again"
# The line that ends a traceback, of which only the indent before it and the exception's name are
# the same in every language; or the firmware's own complaint.
TRACEBACK_END = re.compile(r'^  .*".*\n(\w+(?::.*)?)\n', re.MULTILINE)
_COMPLAINT = re.compile(r"Third Beat: (?:not started, because |(?=no display|files are))(.*)\n")
_TERMINAL_CODES = re.compile(r"\x1b\]0;.*?\x1b\\|\x1b\[\d*[A-Z]|\r")


def has_verdict(console: str) -> bool:
    return _STARTED in console or _WAITING in console or bool(_failure(console))


def report(console: str) -> str:
    """Return what to tell the user, or refuse a start that failed."""
    if cause := _failure(console):
        refuse(cause)
    if _STARTED in console:
        return "The game has started."
    if _WAITING in console:
        return EJECT
    return "The game is installed, but the board did not say whether it started."


def refuse(cause: str) -> NoReturn:
    raise UserError(f"the game is installed, but has not started: {cause}")


def _failure(console: str) -> str:
    lines = _TERMINAL_CODES.sub("", console)
    found = TRACEBACK_END.search(lines) or _COMPLAINT.search(lines)
    return found[1].removesuffix(" Retrying.") if found else ""
