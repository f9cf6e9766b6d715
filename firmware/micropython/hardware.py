"""The clock, the buttons and the speaker. firmware.ports.Hardware describes each method."""

from __future__ import annotations

import io
import sys
import time
from typing import TYPE_CHECKING, Final

import machine

from core import start_up
from firmware.codes import ASLEEP_REST_MS, PULL_MS
from firmware.contacts import Contacts

if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.ports import Profile

_HALF_DUTY: Final = 0x8000
_USB_FRAME_NUMBER: Final = 0x50110048  # on an RP2040 and an RP2350; a computer counts it up
_USB_FRAMES_MS: Final = 3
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
        pull = machine.Pin.PULL_DOWN if self._active else machine.Pin.PULL_UP
        for button in self._pins:
            button.init(machine.Pin.IN, pull)
        time.sleep_ms(PULL_MS)
        closed = [button.value() == self._active for button in self._pins]
        self._contacts = Contacts(closed, self.ticks())
        self.start_reason = 0  # no sleep restarts the program
        self.held_at_power_on: str | None = None
        if any(closed) and self.ticks() < _POWER_ON_MS:
            self.held_at_power_on = self.keys[closed.index(True)]
        for button in self._pins:
            # Only a hard interrupt is served while the compiler or the bus holds the processor.
            button.irq(self._scan, machine.Pin.IRQ_FALLING | machine.Pin.IRQ_RISING, hard=True)
        self._piezo: machine.PWM | None = None
        self._amplifier = pin(profile.SPEAKER_ENABLE) if profile.SPEAKER_ENABLE else None

    def rest(self, asleep: bool) -> None:
        time.sleep_ms(ASLEEP_REST_MS if asleep else 1)

    def sleep(self, may_restart: bool) -> None:
        """No pin ends a light sleep, and MicroPython's deep sleep is the same with a reset."""
        frame = machine.mem32[_USB_FRAME_NUMBER]
        time.sleep_ms(_USB_FRAMES_MS)
        if machine.mem32[_USB_FRAME_NUMBER] == frame:
            hertz = machine.freq()
            while not self._contacts.count:
                machine.lightsleep(ASLEEP_REST_MS)
                interrupts = machine.disable_irq()
                self._scan(None)
                machine.enable_irq(interrupts)
            machine.freq(hertz)  # a light sleep leaves SPI's clock 2.6 times as fast

    def key_event(self) -> int:
        interrupts = machine.disable_irq()
        try:
            return self._contacts.take(self.ticks())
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
        """Must not allocate."""
        now = self.ticks()
        for key in range(len(self._pins)):
            self._contacts.see(key, self._pins[key].value() == self._active, now)
