"""What the meter prints for each frame."""

from typing import NamedTuple


class Sample(NamedTuple):
    """Sizes are in bytes. `scene` is the one on top afterwards."""

    kind: str  # cursor, press, tick (of an animation), load (any that loaded code), tidy or idle
    scene: str
    micros: int
    bus: int
    garbage: int
    kept: int
    peak: int


def parse(output: str) -> list[Sample]:
    """Return the samples among the lines that a probe printed."""
    rows = (line.split()[1:] for line in output.splitlines() if line.startswith("sample "))
    return [Sample(kind, scene, *map(int, numbers)) for kind, scene, *numbers in rows]
