"""Finds the display, and helps whoever is still wiring it. Unloaded once it has run."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from firmware.codes import NOTHING, TICKS_MASK

if TYPE_CHECKING:
    from firmware.panel import Panel
    from firmware.ports import Hardware, Wiring

_RETRY_MS: Final = 800
_TRIES_PER_COMPLAINT: Final = 5  # repeated for a console that is opened late


def bring_up(hardware: Hardware, wiring: Wiring) -> Panel | None:
    """Return the panel, dark until its first picture; or None if a held button skips the game."""
    profile = hardware.profile
    held = _drain_keys(hardware)
    if held:
        button = hardware.keys[held.pop()]
        print(f"Third Beat: not started, because {button} ({profile.BUTTONS[button]}) is held.")
        return None
    panel = _wait_for_display(hardware, wiring)
    _drain_keys(hardware)  # presses made at a dark screen must not become moves
    return panel


def _drain_keys(hardware: Hardware) -> set[int]:
    """Empty the queue, and return the keys that are still down."""
    held = set()
    while (event := hardware.key_event()) != NOTHING:
        if event & 1:
            held.add(event >> 1)
        else:
            held.discard(event >> 1)
    return held


def _wait_for_display(hardware: Hardware, wiring: Wiring) -> Panel:
    profile = hardware.profile
    tries = 0
    while True:
        try:
            return wiring.connect(hardware)
        except OSError as error:
            if tries % _TRIES_PER_COMPLAINT == 0:
                print(
                    f"Third Beat: no display at 0x3C or 0x3D ({error}).",
                    f"Check its power, SDA to {profile.SDA} and SCL to {profile.SCL}. Retrying.",
                )
        tries += 1
        if profile.LED:
            wiring.blink(profile.LED)
        since = hardware.ticks()
        while (hardware.ticks() - since) & TICKS_MASK < _RETRY_MS:
            hardware.rest(True)
