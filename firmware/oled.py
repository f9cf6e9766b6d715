"""Sets up an SSD1306, SSD1309, SH1106 or SH1107, on either bus. Unloaded once it has run."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Final

from firmware.panel import Panel

if TYPE_CHECKING:
    from firmware.ports import Link, Output

PAGE_ADDRESSING: Final = b"\x20\x02"  # an SH1106 knows no other mode, and takes no harm
DARK: Final = b"\xae"  # display off: its memory starts as noise

_RESET_SECONDS: Final = 0.01  # the data sheets ask for microseconds, but modules add a capacitor
_SHARED: Final = (
    b"\xa8\x3f"  # drive 64 lines
    b"\xa4\xa6"  # show the memory, not inverted
)
_UPRIGHT: Final = (
    b"\xd3\x00\x40"  # no offset, and start at line 0
    b"\xa1\xc8"  # mirror both ways, as the modules are mounted
    b"\xda\x12"  # the lines alternate between the two sides
    b"\xd5\x80"  # the usual clock
    b"\xd9\xf1"  # a long pre-charge
)
# An SH1106 has its pump on from the start, and takes no harm from this.
_SSD1306: Final = (
    b"\xdb\x40"  # deselect level
    b"\x8d\x14"  # charge pump on
)
_SSD1309: Final = b"\xdb\x34"  # deselect level 0.78. It has no pump: the module makes the voltage.
_SH1107: Final = (
    b"\xdc\x00"  # start at line 0
    b"\x20"  # page addressing
    b"\xa0\xc0"  # mirror neither way
    b"\xd3\x60"  # the offset at which the glass is wired
    b"\xd9\x22"  # pre-charge and discharge for 2 clocks each
    b"\xdb\x35"  # deselect level 0.77
    b"\xad\x8a"  # its own converter off: both modules make the voltage
)


def reset(line: Output) -> None:
    """Pulse a module's reset line. Some are silent until then."""
    for level in (False, True):
        line(level)
        time.sleep(_RESET_SECONDS)


def set_up(link: Link, display: str) -> Panel:
    """Send a controller all that it needs, and return its panel, still dark."""
    if display == "sh1107":
        link.command(DARK + _SHARED + _SH1107)
        return _sideways(link)
    own = _SSD1309 if display == "ssd1309" else _SSD1306
    link.command(DARK + _SHARED + _UPRIGHT + own + PAGE_ADDRESSING)
    return Panel(link, look_alikes(display))


def _sideways(link: Link) -> Panel:
    try:
        transpose = __import__("bitops").bit_transpose
    except ImportError:
        from firmware.sideways import SidewaysPanel

        return SidewaysPanel(link)
    from firmware.sideways_bitops import BitopsPanel

    return BitopsPanel(link, transpose)


def look_alikes(display: str) -> tuple[str, ...]:
    """Name a module's controller, then any that shops send in its place."""
    if display == "ssd1309":
        return ("SSD1309",)
    return ("SH1106", "SSD1306") if display == "sh1106" else ("SSD1306", "SH1106")
