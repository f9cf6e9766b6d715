"""Stops an RP2040's clocks until a button is pressed. Loaded only then.

Deep sleep ends the program, which would close the save's backup and so rewrite a directory. A reset
closes nothing. So the game resets the chip first, and comes here before it opens any file to write.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

import alarm
import board
import displayio
import supervisor

from firmware.codes import ASLEEP_REST_MS, NOTHING

if TYPE_CHECKING:
    from firmware.circuitpython.hardware import Hardware
    from firmware.panel import Panel

# CircuitPython puts off a deep sleep until 5 s after a reset, and hears no button meanwhile.
_WATCH_MS: Final = 4000


def enter(hardware: Hardware, panel: Panel) -> None:
    """Return only if a press or a computer comes first. Waking is another reset."""
    panel.light(0)
    for _ in range(_WATCH_MS // ASLEEP_REST_MS):
        hardware.rest(True)
        event = hardware.key_event()
        if supervisor.runtime.usb_connected or (event != NOTHING and event & 1):
            return
    hardware.close()
    displayio.release_displays()  # or a built-in one would show the console
    profile = hardware.profile
    # On an edge, so that a key that is stuck down wakes nothing.
    alarms = [
        alarm.pin.PinAlarm(getattr(board, pin), value=profile.ACTIVE_HIGH, edge=True, pull=True)
        for pin in profile.BUTTONS.values()
    ]
    alarm.exit_and_deep_sleep_until_alarms(*alarms)
