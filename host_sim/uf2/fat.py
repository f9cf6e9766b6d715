"""CircuitPython's drive, made with FatFs, the library that CircuitPython itself formats it with.

The flash holds the bare volume: CircuitPython makes up the partition table as it is read.
"""

import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import PurePosixPath
from types import SimpleNamespace
from typing import Any

import fatfs  # type: ignore[import-untyped]

from host_sim.uf2.medium import FullError, Medium

BLOCK = 512
LABEL = b"CIRCUITPY  "
# CircuitPython makes these when it formats, so that no computer keeps an index or a bin there.
QUIET_FILES = (".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000")

_GEOMETRY = struct.Struct("<14xHB5xH")  # reserved blocks, number of FATs, blocks in each
_HIDDEN_BLOCKS_AT = 28
_LABEL_AT = 43
_IS_LABEL = b"\x08"

# The library dates each file, and numbers the volume, by its own clock. One that stands still
# makes the same files give the same bytes.
_STOPPED_CLOCK = SimpleNamespace(now=lambda: datetime(2020, 1, 1))
fatfs.wrapper.datetime = SimpleNamespace(datetime=_STOPPED_CLOCK)


def build(files: Mapping[str, bytes], size: int) -> Medium:
    """Format a drive of `size` bytes, and put these files on it."""
    medium = Medium.erased(size)
    with _volume(medium) as volume:
        volume.mkfs()
        _label(medium)
        volume.mount()
        for path, content in {**files, **dict.fromkeys(QUIET_FILES, b"")}.items():
            try:
                volume.makedirs(f"/{path}".rpartition("/")[0])
                with volume.open(f"/{path}", "w") as file:
                    written = file.write(content)
            except (OSError, fatfs.FatFSException) as error:
                raise FullError from error
            if written < len(content):
                raise FullError
    return medium


def read(contents: bytes | bytearray) -> dict[str, bytes]:
    """Return every file on a drive, or none if it is not formatted."""
    with _volume(Medium(contents)) as volume:
        paths = [PurePosixPath(top, name) for top, _, names in volume.walk("/") for name in names]
        return {str(path)[1:]: volume.read_file(str(path)) for path in paths}


def _label(medium: Medium) -> None:
    """Name a fresh volume, which the library cannot do, and place it after the partition table."""
    reserved, fats, fat_blocks = _GEOMETRY.unpack(medium.read(0, _GEOMETRY.size))
    medium.write((reserved + fats * fat_blocks) * BLOCK, LABEL + _IS_LABEL)
    medium.write(_LABEL_AT, LABEL)
    medium.write(_HIDDEN_BLOCKS_AT, b"\1")


@contextmanager
def _volume(medium: Medium) -> Iterator[Any]:
    volume = fatfs.create_extended_partition(_Disk(medium))
    try:
        fatfs.pyf_mount(volume.fs, volume.pname, 0)  # 0: on first use, since it may be blank
        yield volume
    finally:
        volume.unmount()


class _Disk(fatfs.RamDisk):  # type: ignore[misc]
    def __init__(self, medium: Medium) -> None:
        super().__init__(medium.contents, BLOCK)
        self._medium = medium

    def read(self, sector: int, count: int) -> bytes:
        return self._medium.read(sector * BLOCK, count)

    def write(self, sector: int, count: int, buff: bytes) -> None:
        self._medium.write(sector * BLOCK, buff)
