"""Saves what the glass shows, as a picture or as an animated GIF."""

import zlib
from collections import deque
from pathlib import Path
from typing import NamedTuple

from PIL import GifImagePlugin, Image

from host_sim.support import files, outputs
from host_sim.virtual_board.circuit import Circuit

WIDTH = 512  # at most: pictures are enlarged by a whole number
MAX_FRAMES = 2000  # older ones are dropped
PNG = outputs.Kind.starting("a PNG picture", b"\x89PNG")
GIF = outputs.Kind.starting("a GIF picture", b"GIF8")

_SHORTEST_FRAME_MS = 20  # browsers slow anything shorter right down
_LONGEST_FRAME_MS = 600_000  # the format's limit is a little more
_LAST_FRAME_MS = 1500


def save_png(picture: Image.Image, path: Path) -> None:
    """Write one picture."""
    with files.writing(path) as file:
        _enlarge(picture).save(file, "PNG")


class _Frame(NamedTuple):
    ms: int
    size: tuple[int, int]
    packed: bytes

    def picture(self) -> Image.Image:
        colours = Image.frombytes("RGB", self.size, zlib.decompress(self.packed))
        return _enlarge(colours.quantize())


class Film:
    """Records the glass from now until `save`."""

    def __init__(self, circuit: Circuit) -> None:
        self._circuit = circuit
        self._revision = -1
        self._frames: deque[_Frame] = deque(maxlen=MAX_FRAMES)
        circuit.watchers.append(self._look)

    def save(self, path: Path) -> None:
        """Stop recording, and write the GIF."""
        self._look()
        self._circuit.watchers.remove(self._look)
        starts = [frame.ms for frame in self._frames]
        ends = [*starts[1:], starts[-1] + _LAST_FRAME_MS]
        # A frame at a time, since Pillow's `save_all` holds every one of them at full size.
        with files.writing(path) as file:
            header, _ = GifImagePlugin.getheader(self._frames[0].picture(), info={"loop": 0})
            file.writelines(header)
            for frame, end in zip(self._frames, ends, strict=True):
                length = min(max(end - frame.ms, _SHORTEST_FRAME_MS), _LONGEST_FRAME_MS)
                chunks = GifImagePlugin.getdata(
                    frame.picture(), duration=length, include_color_table=True
                )
                file.writelines(chunks)
                chunks.clear()  # Pillow's list outlives the call
            file.write(b";")

    def _look(self) -> None:
        display = self._circuit.display
        if display.revision != self._revision:
            self._revision = display.revision
            picture = display.glass()
            packed = zlib.compress(picture.convert("RGB").tobytes(), 1)
            if not self._frames or packed != self._frames[-1].packed:
                self._frames.append(_Frame(self._circuit.ms, picture.size, packed))


def _enlarge(picture: Image.Image) -> Image.Image:
    scale = max(1, WIDTH // picture.width)
    return picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)
