"""The clock, the buttons and the speaker. firmware.ports.Hardware describes each method."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Final

import board
import displayio
import keypad
import supervisor
from digitalio import DigitalInOut, Pull

from core import start_up
from firmware.codes import ASLEEP_REST_MS, NOTHING, SCAN_MS

if TYPE_CHECKING:
    from typing import Any

    from firmware.ports import Profile

_HALF_DUTY: Final = 0x8000


class Hardware:
    @start_up.only
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.ticks = supervisor.ticks_ms
        self.keys = list(profile.BUTTONS)
        pins = [getattr(board, profile.BUTTONS[key]) for key in self.keys]
        self.held_at_power_on = None
        if supervisor.runtime.run_reason == supervisor.RunReason.STARTUP:
            self.held_at_power_on = self._find_held(pins)
        self._scanner = keypad.Keys(
            pins, value_when_pressed=profile.ACTIVE_HIGH, interval=SCAN_MS / 1000
        )
        self._event = keypad.Event()
        self.display_parts: list[Any] = []  # the bus and pins that wiring.py has claimed
        self._piezo = self._amplifier = None
        if profile.SPEAKER:
            from pwmio import PWMOut

            self._piezo = PWMOut(getattr(board, profile.SPEAKER), variable_frequency=True)
        if profile.SPEAKER_ENABLE:
            self._amplifier = DigitalInOut(getattr(board, profile.SPEAKER_ENABLE))
            self._amplifier.switch_to_output()

    def rest(self, asleep: bool) -> None:
        time.sleep(ASLEEP_REST_MS / 1000 if asleep else 0.001)

    def key_event(self) -> int:
        event = self._event
        if self._scanner.events.get_into(event):
            return event.key_number * 2 + event.pressed
        return NOTHING

    def tone(self, hertz: int) -> None:
        if self._amplifier:
            self._amplifier.value = hertz > 0
        if self._piezo:
            if hertz:
                self._piezo.frequency = hertz
            self._piezo.duty_cycle = _HALF_DUTY if hertz else 0

    def report(self, error: Exception) -> str:
        from traceback import format_exception

        return "".join(format_exception(error))

    def restart(self) -> None:
        supervisor.reload()

    def close(self) -> None:
        for part in (self._scanner, self._piezo, self._amplifier):
            if part:
                part.deinit()
        self.release_display()

    def release_display(self) -> None:
        """Give up the display's bus, which CircuitPython would otherwise keep across a reload."""
        if self.display_parts:
            displayio.release_displays()
        while self.display_parts:
            self.display_parts.pop().deinit()

    @start_up.only
    def _find_held(self, pins: list[Any]) -> str | None:
        """Read the pins: what `keypad` says of a key that is down already varies by version."""
        active = self.profile.ACTIVE_HIGH
        lines = [DigitalInOut(pin) for pin in pins]
        for line in lines:
            line.switch_to_input(Pull.DOWN if active else Pull.UP)
        time.sleep(SCAN_MS / 1000)  # for the pulls to charge any capacitor
        held = None
        for key, line in zip(self.keys, lines):
            if line.value == active:
                held = key
            line.deinit()
        return held
