"""Spares littlefs most of its searches when a game's module is imported.

An import asks for a folder, a .py file and an .mpy file before it opens one, and each search of
our folder takes a Pico about 7 ms. A module's name already says where it is, so this stands first
on the path as a filesystem of its own, and answers those questions from the name alone.
"""

from __future__ import annotations

import errno
import sys
from typing import TYPE_CHECKING, Final

import vfs

from core.modules import PREFIXES

if TYPE_CHECKING:
    from typing import IO, Any

_MOUNT_POINT: Final = "/~"  # short, because a board keeps the path of every module
_REGULAR_FILE: Final = (0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0)


class Shortcut:
    """A view of the folder that is first on the path, in use until `close`."""

    def __init__(self) -> None:
        self._folder = sys.path[0]
        self._suffix = __file__[__file__.rfind(".") :]  # a bundle is all bytecode or all source
        vfs.mount(self, _MOUNT_POINT)
        sys.path.insert(0, _MOUNT_POINT)

    def close(self) -> None:
        sys.path.remove(_MOUNT_POINT)
        vfs.umount(_MOUNT_POINT)

    # The rest is what MicroPython asks of a filesystem.

    def mount(self, read_only: bool, format_first: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        if path.endswith(self._suffix) and path[1 : path.find("_") + 1] in PREFIXES.values():
            return _REGULAR_FILE
        raise OSError(errno.ENOENT)

    def open(self, path: str, mode: str) -> IO[Any]:
        return open(self._folder + path, mode)
