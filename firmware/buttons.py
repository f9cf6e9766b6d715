"""Turns key events into presses. A held direction repeats, until it must be stuck.

On three buttons a held A is B, and on two a held NEXT is PREVIOUS as well. Such a button is
undecided while it is down, and acts as itself only if it is let go in time.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import start_up
from core.buttons import DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP, A, B
from firmware.codes import NOTHING

if TYPE_CHECKING:
    from firmware.ports import Hardware

HOLD_MS: Final = 400  # until a direction repeats, or a button becomes another
REPEAT_MS: Final = 120
STUCK_MS: Final = 10_000  # enough to go through the longest list


class Buttons:
    """Follows the button that went down last."""

    @start_up.only
    def __init__(self, hardware: Hardware) -> None:
        by_name = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT, "a": A, "b": B}
        by_name["previous"], by_name["next"] = PREVIOUS, NEXT
        self._of_key = bytes([by_name[name] for name in hardware.keys])
        self._next_event = hardware.key_event
        self.three = "next" in hardware.keys
        self.two = len(hardware.keys) == 2
        self.held = self._waiting = NOTHING
        self._undecided = False
        self._due_ms = 0  # until holding on means something, or 0 if it never will
        self._held_ms = 0

    def poll(self, elapsed: int) -> int:
        """Return the next press, or NOTHING."""
        if self._waiting != NOTHING:
            button, self._waiting = self._waiting, NOTHING
            return button
        # Events come first: a release that waited out a slow frame is not a long hold.
        while (event := self._next_event()) != NOTHING:
            button = self._of_key[event >> 1]
            tapped = self.held if self._undecided else NOTHING
            if event & 1:
                self._undecided = self.two or (self.three and button == A)
                self.held = button
                self._due_ms = HOLD_MS if button < A or self._undecided else 0
                self._held_ms = HOLD_MS
                elapsed = 0
                pressed = NOTHING if self._undecided else button
                if tapped != NOTHING:  # a thumb that rolls on has tapped the first button too
                    self._waiting = pressed
                    return tapped
                if pressed != NOTHING:
                    return pressed
            elif button == self.held:
                self.held = NOTHING
                self.ignore_held()
                if tapped != NOTHING:
                    return tapped
        if self._due_ms > elapsed:
            self._due_ms -= elapsed
        elif self._due_ms:
            self.ignore_held()
            if self.held == A:
                return B
            # With no other way to step back, there must be time to let go after each step.
            pause = HOLD_MS if self.two else REPEAT_MS
            self._held_ms += pause
            self._due_ms = pause if self._held_ms <= STUCK_MS else 0
            return PREVIOUS if self.two else self.held
        return NOTHING

    def ignore_held(self) -> None:
        """Let the button that is down now do nothing more."""
        self._due_ms = 0
        self._undecided = False
