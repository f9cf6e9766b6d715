"""Sounds the virtual board's piezo through the desktop's speakers."""

from array import array
from contextlib import suppress

import pygame

_SAMPLES_PER_SECOND = 44_100
_AMPLITUDE = 2000  # of 32767: a square wave is harsh
_WAVES_PER_LOOP = 20  # enough to keep high notes in tune


class Piezo:
    """Stays silent on a computer with no sound."""

    def __init__(self) -> None:
        self._hertz = 0
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(_SAMPLES_PER_SECOND, -16, 1, 512, allowedchanges=0)

    def tone(self, hertz: int) -> None:
        """Hold a note. 0 is silence."""
        if hertz == self._hertz or not (pygame.mixer and pygame.mixer.get_init()):
            return
        self._hertz = hertz
        pygame.mixer.stop()
        if hertz:
            pygame.mixer.Sound(buffer=square_wave(hertz)).play(loops=-1)


def square_wave(hertz: int) -> "array[int]":
    """Return samples that loop without a click."""
    count = round(_SAMPLES_PER_SECOND * _WAVES_PER_LOOP / hertz)
    halves = (2 * _WAVES_PER_LOOP * sample // count for sample in range(count))
    return array("h", (-_AMPLITUDE if half % 2 else _AMPLITUDE for half in halves))
