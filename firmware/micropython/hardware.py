"""The clock, the buttons and the speaker. firmware.ports.Hardware describes each method."""

from __future__ import annotations

import io
import sys
import time
from typing import TYPE_CHECKING, Final

import machine

from core import start_up
from firmware.codes import ASLEEP_REST_MS, NOTHING, SCAN_MS, TICKS_MASK

if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.ports import Profile

_HALF_DUTY: Final = 0x8000
_QUEUE_SIZE: Final = 64
_SETTLE_MS: Final = 2 * SCAN_MS
# The clock runs on through a soft reset, and nothing else tells one from power-on.
_POWER_ON_MS: Final = 3000


def pin(name: str) -> machine.Pin:
    """Return the pin that a profile calls GPn or LED."""
    return machine.Pin(name if name == "LED" else int(name[2:]))


class Hardware:
    @start_up.only
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        # The stubs forbid arithmetic on ticks, but TICKS_MASK makes it safe.
        self.ticks: Callable[[], int] = time.ticks_ms  # type: ignore[assignment]
        self.keys = list(profile.BUTTONS)
        self._pins = [pin(profile.BUTTONS[key]) for key in self.keys]
        self._active = int(profile.ACTIVE_HIGH)
        self._levels = [1 - self._active] * len(self.keys)
        self._changed_at = [(self.ticks() - _SETTLE_MS) & TICKS_MASK] * len(self.keys)
        self._queue = bytearray(_QUEUE_SIZE)
        self._oldest = self._count = 0
        pull = machine.Pin.PULL_DOWN if self._active else machine.Pin.PULL_UP
        for button in self._pins:
            button.init(machine.Pin.IN, pull)
        time.sleep_ms(SCAN_MS)  # for the pulls to charge any capacitor
        self.held_at_power_on: str | None = None
        for key, button in zip(self.keys, self._pins):
            if button.value() == self._active and self.ticks() < _POWER_ON_MS:
                self.held_at_power_on = key
            # Only a hard interrupt is served while the compiler or the bus holds the processor.
            button.irq(self._scan, machine.Pin.IRQ_FALLING | machine.Pin.IRQ_RISING, hard=True)
        self._piezo: machine.PWM | None = None
        self._amplifier = pin(profile.SPEAKER_ENABLE) if profile.SPEAKER_ENABLE else None

    def rest(self, asleep: bool) -> None:
        time.sleep_ms(ASLEEP_REST_MS if asleep else 1)

    def key_event(self) -> int:
        interrupts = machine.disable_irq()
        try:
            if not self._count:
                self._scan(None)  # catches a change whose edge fell within a bounce
                if not self._count:
                    return NOTHING
            event = self._queue[self._oldest]
            self._oldest = (self._oldest + 1) % _QUEUE_SIZE
            self._count -= 1
            return event
        finally:
            machine.enable_irq(interrupts)

    def tone(self, hertz: int) -> None:
        if self._amplifier:
            self._amplifier.init(machine.Pin.OUT, value=hertz > 0)
        if hertz and self.profile.SPEAKER and not self._piezo:
            # Only now, since setting up SPI takes a pin for MISO that may be this one.
            self._piezo = machine.PWM(pin(self.profile.SPEAKER), freq=hertz, duty_u16=0)
        if self._piezo:
            if hertz:
                self._piezo.freq(hertz)
            self._piezo.duty_u16(_HALF_DUTY if hertz else 0)

    def report(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)
        return str(text.getvalue())

    def restart(self) -> None:
        machine.soft_reset()

    def close(self) -> None:
        self.tone(0)
        for button in self._pins:
            button.irq(None)

    def _scan(self, _: machine.Pin | None) -> None:
        """Queue each change at once, then ignore that key while it bounces. Must not allocate."""
        now = self.ticks()
        for key in range(len(self._pins)):
            level = self._pins[key].value()
            if (
                level != self._levels[key]
                and (now - self._changed_at[key]) & TICKS_MASK >= _SETTLE_MS
                and self._count < _QUEUE_SIZE
            ):
                self._levels[key] = level
                self._changed_at[key] = now
                event = key * 2 + (level == self._active)
                self._queue[(self._oldest + self._count) % _QUEUE_SIZE] = event
                self._count += 1
