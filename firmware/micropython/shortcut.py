"""Serves the game's paged modules out of one file, which host_sim/bundle/archive.py writes.

It stands first on the path as a filesystem of its own. That also spares littlefs the four searches
of an import, which take a Pico about 7 ms each.
"""

from __future__ import annotations

import errno
import io
import struct
import sys
from typing import TYPE_CHECKING, Final

import vfs

from core.modules import NAME_SIZE

if TYPE_CHECKING:
    from typing import IO, Any

_MOUNT_POINT: Final = "/~"  # short, because a board keeps the path of every module
_REGULAR_FILE: Final = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)
_ENTRY: Final = "<II"
_ENTRY_SIZE: Final = 8


class Shortcut:
    """A view of the folder that is first on the path, in use until `close`."""

    def __init__(self) -> None:
        self._folder = sys.path[0]
        self._archive: IO[bytes] | None = None
        self._heading = b""  # the files' suffix, then their names
        vfs.mount(self, _MOUNT_POINT)
        sys.path.insert(0, _MOUNT_POINT)

    def close(self) -> None:
        sys.path.remove(_MOUNT_POINT)
        vfs.umount(_MOUNT_POINT)
        if self._archive:
            self._archive.close()

    # The rest is what MicroPython asks of a filesystem.

    def mount(self, read_only: bool, format_first: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if self._find(path) < 0:
            raise OSError(errno.ENOENT)
        return _REGULAR_FILE

    def open(self, path: str, mode: str) -> Any:
        number = self._find(path)
        archive = self._archive
        if number < 0 or not archive:
            return open(self._folder + path, mode)
        archive.seek(len(self._heading) + number * _ENTRY_SIZE)
        offset, length = struct.unpack(_ENTRY, archive.read(_ENTRY_SIZE))
        archive.seek(offset)
        return io.BytesIO(archive.read(length))

    def _find(self, path: str) -> int:
        """Return the number of a path such as /ab.mpy among the archive's files, or less than 0."""
        if path.find(".") != 1 + NAME_SIZE:
            return -1
        if not self._archive:
            self._archive = open(self._folder + "/code.bin", "rb")
            self._heading = self._archive.readline()
        name = path.encode()
        suffix = name[1 + NAME_SIZE :]
        if not self._heading.startswith(suffix):
            return -1
        return (self._heading.find(b" " + name[1 : 1 + NAME_SIZE]) - len(suffix)) // (1 + NAME_SIZE)
