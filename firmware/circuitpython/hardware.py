"""The clock, the buttons and the speaker. firmware.ports.Hardware describes each method."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING, Final

import board
import displayio
import keypad
import supervisor
from digitalio import DigitalInOut, Pull

from core import start_up
from firmware.codes import (
    ASLEEP_REST_MS,
    BROWN_OUTS_AT,
    FALLING_ASLEEP,
    PULL_MS,
    SLEEP_MARK_AT,
    WAKING,
)
from firmware.contacts import Contacts

if TYPE_CHECKING:
    from typing import Any

    from firmware.ports import Profile

_HALF_DUTY: Final = 0x8000
_SCAN_MS: Final = 4
_REST_MS: Final = 4  # CircuitPython spins through the last millisecond of any wait
_LONG_REST_MS: Final = 100


class Hardware:
    @start_up.only
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.ticks = supervisor.ticks_ms
        self.keys = list(profile.BUTTONS)
        pins = [getattr(board, profile.BUTTONS[key]) for key in self.keys]
        self._alarm: Any = None
        self.start_reason = self._find_reason()
        closed = self._read(pins)
        self.held_at_power_on = None
        is_powering_on = supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        if is_powering_on and any(closed) and not self.start_reason:
            self.held_at_power_on = self.keys[closed.index(True)]
        self._scanner = keypad.Keys(
            pins, value_when_pressed=profile.ACTIVE_HIGH, interval=_SCAN_MS / 1000
        )
        self._contacts = Contacts(closed, self.ticks())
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
        time.sleep((ASLEEP_REST_MS if asleep else _REST_MS) / 1000)

    def sleep(self, may_restart: bool) -> None:
        if self._alarm:
            self._alarm.sleep_memory[BROWN_OUTS_AT] = 0  # the battery has held for minutes
        # Other chips cannot wake from a deep sleep on any pin, or have none.
        sleeps_deeply = may_restart and self._alarm and sys.platform == "RP2040"
        while not (supervisor.runtime.usb_connected or self._scanner.events):
            if sleeps_deeply:
                self._alarm.sleep_memory[SLEEP_MARK_AT] = FALLING_ASLEEP  # see deep_sleep.py
                __import__("microcontroller").reset()
            time.sleep(_LONG_REST_MS / 1000)

    def key_event(self) -> int:
        event, contacts = self._event, self._contacts
        now = self.ticks()  # first, so that no event still to come is older
        while not contacts.count and self._scanner.events.get_into(event):
            now = event.timestamp
            contacts.see(event.key_number, event.pressed, now)
        return contacts.take(now)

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
    def _find_reason(self) -> int:
        try:
            alarm = self._alarm = __import__("alarm")
        except ImportError:
            return 0
        if alarm.sleep_memory[SLEEP_MARK_AT] == FALLING_ASLEEP:
            alarm.sleep_memory[SLEEP_MARK_AT] = 0
            return FALLING_ASLEEP
        return WAKING if alarm.wake_alarm else 0

    @start_up.only
    def _read(self, pins: list[Any]) -> list[bool]:
        """Read the pins: what `keypad` says of a key that is down already varies by version."""
        active = self.profile.ACTIVE_HIGH
        lines = [DigitalInOut(pin) for pin in pins]
        for line in lines:
            line.switch_to_input(Pull.DOWN if active else Pull.UP)
        time.sleep(PULL_MS / 1000)
        closed = [line.value == active for line in lines]
        for line in lines:
            line.deinit()
        return closed
