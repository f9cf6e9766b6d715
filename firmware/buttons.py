"""Turns key events into presses: held directions repeat, and on three buttons a held A is B."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.buttons import DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP, A, B
from firmware.codes import NOTHING

if TYPE_CHECKING:
    from firmware.ports import Hardware

HOLD_MS: Final = 400  # until a direction repeats, or A becomes B
REPEAT_MS: Final = 120


class Buttons:
    """Follows the button that went down last."""

    def __init__(self, hardware: Hardware) -> None:
        by_name = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT, "a": A, "b": B}
        by_name["previous"], by_name["next"] = PREVIOUS, NEXT
        self._of_key = bytes([by_name[name] for name in hardware.keys])
        self._next_event = hardware.key_event
        self.three = "next" in hardware.keys
        self.held = self._waiting = NOTHING
        self._due_ms = 0  # until holding on means something, or 0 if it never will

    def poll(self, elapsed: int) -> int:
        """Return the next press, or NOTHING."""
        if self._waiting != NOTHING:
            button, self._waiting = self._waiting, NOTHING
            return button
        # Events come first: a release that waited out a slow frame is not a long hold.
        while (event := self._next_event()) != NOTHING:
            button = self._of_key[event >> 1]
            tapped = self.three and self.held == A and self._due_ms
            if event & 1:
                undecided = self.three and button == A
                self.held = button
                self._due_ms = HOLD_MS if button < A or undecided else 0
                elapsed = 0
                if tapped:  # a thumb that rolls on to the next button has tapped A too
                    self._waiting = button
                    return A
                if not undecided:
                    return button
            elif button == self.held:
                self.held = NOTHING
                self._due_ms = 0
                if tapped:
                    return A
        if self._due_ms > elapsed:
            self._due_ms -= elapsed
        elif self._due_ms:
            self._due_ms = 0 if self.held == A else REPEAT_MS
            return B if self.held == A else self.held
        return NOTHING

    def ignore_held(self) -> None:
        """Let the button that is down now do nothing more."""
        self._due_ms = 0
