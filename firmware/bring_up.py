"""Finds the display, and helps whoever is still wiring it. Unloaded once it has run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from firmware.codes import NOTHING

if TYPE_CHECKING:
    from typing import Protocol

    from firmware.panel import Panel
    from firmware.ports import Hardware

    class Wiring(Protocol):
        """Each runtime's wiring.py, which is loaded only for bring-up."""

        def connect(self, hardware: Hardware) -> Panel:
            """Bring up the display, or raise OSError."""


def bring_up(hardware: Hardware, wiring: Wiring) -> Panel | None:
    """Return the panel, dark until its first picture; or None if a held button skips the game."""
    profile = hardware.profile
    if button := hardware.held_at_power_on:
        print(f"Third Beat: not started, because {button} ({profile.BUTTONS[button]}) is held.")
        return None
    panel = _wait_for_display(hardware, wiring)
    panel.upside_down = profile.ROTATION == 180
    while hardware.key_event() != NOTHING:
        pass  # presses made at a dark screen must not become moves
    return panel


def passing_modules() -> list[str]:
    """Return the last names of those that nothing needs once the display is up."""
    ours = "inspection bring_up deep_sleep wiring oled complaint distress"
    return ours.split() + ["adafruit_displayio_ssd1306"]


def _wait_for_display(hardware: Hardware, wiring: Wiring) -> Panel:
    profile = hardware.profile
    blinks = 0
    while True:
        try:
            return wiring.connect(hardware)
        except OSError as error:
            if not profile.SDA:
                raise  # only I2C can tell that a display is missing
            from firmware.complaint import complain

            reset = f"RESET to {profile.RESET}" if profile.RESET else "any reset pin (see RESET)"
            complaint = (
                f"no display at 0x3C or 0x3D ({error}). Check its power, {reset}, "
                f"SDA to {profile.SDA} and SCL to {profile.SCL}. Retrying."
            )
        complain(complaint, profile.LED, blinks)
        blinks += 1
