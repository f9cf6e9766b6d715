"""The player's settings: one byte each in the save, where zero is the default."""

from __future__ import annotations

from typing import Final

SOUND: Final = 0  # on, off
BRIGHTNESS: Final = 1  # high, medium, low
SPEED: Final = 2  # normal, fast, slow
PANEL: Final = 3  # as the board profile says, the other of SSD1306 and SH1106
LAST_GAME: Final = 4  # what Continue opens: DIVE, SURVIVAL, TABLE or DESCENT
QUICK_KILL: Final = 5  # off, on: a dive's standard kill as one choice
FLIP: Final = 6  # no, yes: the picture is turned half round

DIVE: Final = 0
SURVIVAL: Final = 1
TABLE: Final = 2
DESCENT: Final = 3

_CHOICES: Final = b"\x02\x03\x03\x02\x04\x02\x02"


def get(settings: bytearray, which: int) -> int:
    """Return the number of the choice in force."""
    return settings[which] % _CHOICES[which]


def put(settings: bytearray, which: int, choice: int) -> None:
    """Make a choice. One past the last wraps round to the first."""
    settings[which] = choice % _CHOICES[which]
