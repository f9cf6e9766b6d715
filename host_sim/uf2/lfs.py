"""MicroPython's filesystem: littlefs, set up as the RP2 port's _boot.py sets it up."""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from littlefs import LittleFS, LittleFSError, UserContext

from host_sim.uf2.blocks import ERASED, SECTOR
from host_sim.uf2.medium import FullError, Medium

_DISK_VERSION = 0x00020001  # what MicroPython 1.24 reads, whatever the library may move on to


def build(files: Mapping[str, bytes], size: int) -> Medium:
    """Format a filesystem of `size` bytes, and put these files in it."""
    medium = Medium.erased(size)
    volume = _volume(medium)
    volume.format()
    volume.mount()
    try:
        for path, content in files.items():
            if folder := path.rpartition("/")[0]:
                volume.makedirs(folder, exist_ok=True)
            with volume.open(path, "wb", buffering=0) as file:
                file.write(content)
    except LittleFSError as error:
        raise FullError from error
    return medium


def read(contents: bytes | bytearray) -> dict[str, bytes]:
    """Return every file in a filesystem, or none if it is not formatted."""
    volume = _volume(Medium(contents))
    try:
        volume.mount()
    except LittleFSError:
        return {}
    files = {}
    for top, _, names in volume.walk("/"):
        for name in names:
            path = str(PurePosixPath(top, name)).lstrip("/")
            with volume.open(path, "rb") as file:
                files[path] = file.read()
    return files


def _volume(medium: Medium) -> LittleFS:
    return LittleFS(
        _Device(medium),
        mount=False,
        block_size=SECTOR,
        block_count=len(medium.contents) // SECTOR,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        lookahead_size=32,
        disk_version=_DISK_VERSION,
    )


class _Device(UserContext):
    def __init__(self, medium: Medium) -> None:
        super().__init__(buffer=medium.contents)
        self._medium = medium

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        return bytearray(self._medium.read(block * SECTOR + off, size))

    def prog(self, cfg: Any, block: int, off: int, data: bytes) -> int:
        self._medium.write(block * SECTOR + off, data)
        return 0

    def erase(self, cfg: Any, block: int) -> int:
        self._medium.write(block * SECTOR, ERASED * SECTOR)
        return 0
