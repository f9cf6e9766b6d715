"""Packs the sounds: each note is a MIDI number (0 for a rest), then its length in 10 ms."""

import re
from collections.abc import Iterator

from core import sounds
from host_sim.packing.archive import Entry
from host_sim.support.content_files import CONTENT, read_toml
from host_sim.support.errors import UserError

_SCALE = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
_NOTE = re.compile(rf"(?:-|({'|'.join(_SCALE)})([0-8])):([1-9]\d?)0")


def notes(tune: str) -> bytes:
    """Return a tune written as `A5:30 -:10`."""
    packed = bytearray()
    for word in tune.split():
        note = _NOTE.fullmatch(word)
        if not note:
            raise UserError(f"sounds.toml: {word!r} is no note like A#5:30 (10 to 990 ms, in tens)")
        pitch = _SCALE.index(note[1]) + len(_SCALE) * (int(note[2]) + 1) if note[1] else 0
        packed += bytes([pitch, int(note[3])])
    return bytes(packed)


def entries() -> Iterator[Entry]:
    """Yield every sound under its number in core.sounds."""
    for name, tune in read_toml(CONTENT / "tables" / "sounds.toml").items():
        if not hasattr(sounds, name):
            raise UserError(f"sounds.toml: {name} is not a name in core/sounds.py")
        yield "sound", getattr(sounds, name), notes(tune)
