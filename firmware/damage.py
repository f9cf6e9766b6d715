"""Says that the game's files are damaged, until Ctrl-C. Loaded only then, or after a failure.

The font may be what is damaged, so the bundler draws the screen in advance. If a file that the
display needs is, there are still the console and the LED.
"""

from __future__ import annotations

import sys
from binascii import crc32
from typing import TYPE_CHECKING, Any, Final

from firmware.codes import FULL_CONTRAST
from firmware.inspection import DAMAGED, listed

if TYPE_CHECKING:
    from firmware.panel import Panel

PICTURE: Final = "damaged.bin"
_PIECE: Final = 512
_SECONDS_LIT: Final = 180  # longer would burn in


def is_found() -> bool:
    """Read every file of the game, which takes a second, and say whether any is damaged."""
    from core import modules

    files = listed()[:-1] if modules.is_bundled() else []
    return any(_is_damaged(path, int(checksum, 16)) for path, _, checksum in files)


def _is_damaged(path: str, expected: int) -> bool:
    """Source that has changed, but still ends at the end of a line, was edited by its owner."""
    checksum, last = 0, b""
    try:
        with open(path, "rb") as file:
            while piece := file.read(_PIECE):
                checksum, last = crc32(piece, checksum), piece[-1:]
    except OSError:
        return True
    return checksum != expected and not (path.endswith(".py") and last == b"\n")


def announce(profile: str) -> None:
    """Bring the display up for that alone, if its own files are whole."""
    hardware = panel = led = None
    try:
        wired = _load("boards." + profile)
        led = wired.LED
        adapters = "firmware." + sys.implementation.name
        hardware = _load(adapters + ".hardware").Hardware(wired)
        panel = _load(adapters + ".wiring").connect(hardware)
        panel.upside_down = wired.ROTATION == 180
    except Exception:
        pass
    try:
        show(panel, led)
    finally:
        if hardware:
            hardware.close()


def show(panel: Panel | None, led: str | None) -> None:
    """Use a display that is up already."""
    try:
        if panel:
            with open(PICTURE, "rb") as picture:
                panel.show(bytearray(picture.read()), 0, panel.upside_down)
            panel.light(FULL_CONTRAST)
    except (OSError, IndexError):
        panel = None
    from firmware.complaint import complain

    seconds = 0
    while True:
        complain(DAMAGED, led, seconds)
        seconds += 1
        if panel and seconds == _SECONDS_LIT:
            panel.light(0)


def _load(name: str) -> Any:
    __import__(name)
    return sys.modules[name]
