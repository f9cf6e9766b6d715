"""Saves what the glass shows, as a picture or as an animated GIF."""

from pathlib import Path

from PIL import Image

from host_sim.virtual_board.circuit import Circuit
from host_sim.virtual_board.controllers import GLASS

SCALE = 4
MAX_FRAMES = 2000  # the encoder holds them all in memory; older ones are dropped

_SHORTEST_FRAME_MS = 20  # browsers slow anything shorter right down
_LONGEST_FRAME_MS = 600_000  # the format's limit is a little more
_LAST_FRAME_MS = 1500


def save_png(picture: Image.Image, path: Path) -> None:
    """Write one picture."""
    _enlarge(picture).save(path, "PNG")


class Film:
    """Records the glass from now until `save`."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self._revision = -1
        self._frames: list[tuple[int, Image.Image]] = []
        circuit.watchers.append(self._look)

    def save(self, path: Path) -> None:
        """Stop recording, and write the GIF."""
        self._look()
        self._circuit.watchers.remove(self._look)
        starts = [ms for ms, _ in self._frames]
        ends = [*starts[1:], starts[-1] + _LAST_FRAME_MS]
        lengths = [
            min(max(end - start, _SHORTEST_FRAME_MS), _LONGEST_FRAME_MS)
            for start, end in zip(starts, ends, strict=True)
        ]
        pictures = (_enlarge(picture).convert("L") for _, picture in self._frames)
        next(pictures).save(
            path, "GIF", save_all=True, append_images=pictures, duration=lengths, loop=0
        )

    def _look(self) -> None:
        display = self._circuit.display
        if display.revision != self._revision:
            self._revision = display.revision
            picture = display.glass()
            if not self._frames or picture != self._frames[-1][1]:
                self._frames.append((self._circuit.ms, picture))
                del self._frames[:-MAX_FRAMES]


def _enlarge(picture: Image.Image) -> Image.Image:
    return picture.resize((GLASS[0] * SCALE, GLASS[1] * SCALE), Image.Resampling.NEAREST)
