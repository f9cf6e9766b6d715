"""Says why the screen is dark, by the LED and on the console. Loaded only then.

It needs none of the other adapters, since it may be one of them that has failed.
"""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from typing import Any

    from firmware.ports import Distress, Hardware

_LIT_SECONDS: Final = 0.2
_DARK_SECONDS: Final = 0.8
_BLINKS_PER_COMPLAINT: Final = 4  # repeated for a console that is opened late


def give_up(error: Exception, profile: str, hardware: Hardware | None) -> None:
    """Blink and repeat the traceback until Ctrl-C, unless damaged files are the cause."""
    if damage := damage_found():
        if hardware:
            hardware.close()
        damage.announce(profile)
    led = getattr(sys.modules.get("boards." + profile), "LED", "LED")
    blinks = 0
    while True:
        complain("could not start.", led, blinks, error)
        blinks += 1


def damage_found() -> Any:
    """Return firmware.damage if it finds any. No failure of that may hide the first error."""
    try:
        damage = __import__("firmware.damage").damage
        return damage if damage.is_found() else None
    except Exception:  # a browser's bundle has no list, and the heap may be what ran out
        return None


def complain(text: str, led: str | None, blinks: int, error: Exception | None = None) -> None:
    """Spend a second on one blink. `blinks` counts those before it."""
    name = "firmware." + sys.implementation.name + ".distress"
    __import__(name)
    distress: Distress = sys.modules[name]
    if blinks % _BLINKS_PER_COMPLAINT == 0:
        print("Third Beat:", text)
        if error:
            distress.print_error(error)
    try:
        if led:
            distress.flash(led, _LIT_SECONDS)
    except (AttributeError, TypeError, ValueError):
        pass  # the board has no such pin, which must not hide the first error
    time.sleep(_DARK_SECONDS)
