"""Plays a sound one note at a time from the main loop, so it never blocks a frame."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, start_up
from firmware.codes import TICKS_MASK

if TYPE_CHECKING:
    from firmware.ports import Hardware

_LENGTH_UNIT_MS: Final = 10
# The hertz of MIDI notes 120 to 131. Each octave below is half the one above.
_TOP_OCTAVE = (8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804)
_TOP_OCTAVE_NUMBER: Final = 10


class Speaker:
    """A new sound cuts the last one short."""

    @start_up.only
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self._notes = b""  # pairs: a MIDI note or 0 for a rest, then its length
        self._at = self._since = self._length_ms = 0
        self.playing = False

    def play(self, sound: int) -> None:
        """Start one of core.sounds."""
        self._notes = assets.blob("sound", sound)
        self._at = self._length_ms = 0
        self.playing = True
        self.update()

    def update(self) -> None:
        """Go on to the next note, if this one is over."""
        if not self.playing:
            return
        now = self._hardware.ticks()
        if (now - self._since) & TICKS_MASK < self._length_ms:
            return
        if self._at == len(self._notes):
            self.stop()
            return
        note = self._notes[self._at]
        self._since = now
        self._length_ms = self._notes[self._at + 1] * _LENGTH_UNIT_MS
        self._at += 2
        self._hardware.tone(note and _TOP_OCTAVE[note % 12] >> _TOP_OCTAVE_NUMBER - note // 12)

    def stop(self) -> None:
        """Fall silent."""
        self.playing = False
        self._hardware.tone(0)
