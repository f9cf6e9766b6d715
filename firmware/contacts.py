"""Debounces the switches: a change counts at once, and then that switch is left to settle.

MicroPython calls this from an interrupt, so after the start nothing here may allocate.
"""

from __future__ import annotations

from typing import Final

from core import start_up
from firmware.codes import NOTHING, SETTLE_MS, TICKS_MASK

_QUEUE_SIZE: Final = 64


class Contacts:
    """A queue of events: a key's number times 2, plus 1 if it was pressed."""

    @start_up.only
    def __init__(self, closed: list[bool], now: int) -> None:
        """A key that is `closed` already has not been pressed."""
        self._seen, self._counted = bytearray(closed), bytearray(closed)
        self._seen_at = [(now - SETTLE_MS) & TICKS_MASK] * len(closed)
        self._counted_at = self._seen_at[:]
        self._queue = bytearray(_QUEUE_SIZE)
        self._oldest = self.count = 0

    def see(self, key: int, closed: bool, now: int) -> None:
        """Take a switch's level, be it new or not."""
        self._count(key, now)
        if closed != self._seen[key]:
            self._seen[key], self._seen_at[key] = closed, now
            self._count(key, now)

    def take(self, now: int) -> int:
        """Return the oldest event, or NOTHING."""
        if not self.count and self._seen != self._counted:  # one moved again while it settled
            for key in range(len(self._seen)):
                self._count(key, now)
        if not self.count:
            return NOTHING
        event = self._queue[self._oldest]
        self._oldest = (self._oldest + 1) % _QUEUE_SIZE
        self.count -= 1
        return event

    def _count(self, key: int, now: int) -> None:
        closed = self._seen[key]
        if (
            closed != self._counted[key]
            and (now - self._counted_at[key]) & TICKS_MASK >= SETTLE_MS
            and self.count < _QUEUE_SIZE
        ):
            self._counted[key], self._counted_at[key] = closed, self._seen_at[key]
            self._queue[(self._oldest + self.count) % _QUEUE_SIZE] = key * 2 + closed
            self.count += 1
