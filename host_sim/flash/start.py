"""Tells from a board's console whether the game has started."""

import re

from host_sim.support.errors import UserError

SECONDS = 30  # ample for a board that must compile source
_STARTED = "Third Beat: started."
_WAITING = "Third Beat: waiting until CIRCUITPY"
EJECT = "Eject the drive. Then press a button on the board, or plug it in again."
# The line that ends a traceback, the firmware's own complaint, or CircuitPython's safe mode.
_FAILURE = re.compile(
    r"Traceback \(most recent call last\):\n(?: .*\n)+(\S.*)\n"
    r"|Third Beat: (?:not started, because |(?=no display))(.*)\n"
    r"|Running in (safe mode)"
)
_TERMINAL_CODES = re.compile(r"\x1b\]0;.*?\x1b\\|\x1b\[\d*[A-Z]|\r")


def has_verdict(console: str) -> bool:
    return _STARTED in console or _WAITING in console or bool(_failure(console))


def report(console: str) -> str:
    """Return what to tell the user, or refuse a start that failed."""
    if cause := _failure(console):
        raise UserError(f"the game is installed, but has not started: {cause}")
    if _STARTED in console:
        return "The game has started."
    if _WAITING in console:
        return EJECT
    return "The game is installed, but the board did not say whether it started."


def _failure(console: str) -> str:
    found = _FAILURE.search(_TERMINAL_CODES.sub("", console))
    if not found:
        return ""
    if found[3]:
        return "CircuitPython is in safe mode, so unplug the board and plug it in again"
    return (found[1] or found[2]).removesuffix(" Retrying.")
