"""Imports the game's paged modules out of one file, which host_sim/bundle/archive.py writes.

As two hundred files they would waste a Pico W's flash, each path would stay in the heap for good,
and littlefs would take 30 ms to find one. CircuitPython imports only from FAT, so the archive
poses as a FAT disk. That has a single file, whose sectors are those of the module last selected.
"""

from __future__ import annotations

import sys
from typing import Final

from core import modules, start_up

PATH: Final = "code/all.bin"
MODULE: Final = "x"  # the name of the disk's file
SECTOR: Final = 512
SYSTEM_SECTORS: Final = 3  # the boot sector, the FAT and the root folder, which start the archive
FILE_SECTORS: Final = 16
# Then for each two letters in use comes the offset of that module, or 0, and its length.
LETTERS: Final = 26
OFFSET_SIZE: Final = 3
ENTRY_SIZE: Final = 5

_SECTOR_COUNT: Final = 4  # what `ioctl` is asked for
_SECTOR_SIZE: Final = 5


@start_up.only
def mount(folder: str) -> None:
    """Have `modules` read from the archive in this folder, until the runtime restarts."""
    # CircuitPython mounts only over a real folder.
    is_circuitpython = sys.implementation.name == "circuitpython"
    place = "/thirdbeat/code" if is_circuitpython else "/code"
    if place not in sys.path:
        system = __import__("storage" if is_circuitpython else "vfs")
        disk = _Disk(folder + "/" + PATH)
        system.mount(system.VfsFat(disk), place, readonly=True)
        sys.path.insert(0, place)
        modules.read_through(disk.select)


class _Disk:
    @start_up.only
    def __init__(self, path: str) -> None:
        self._file = open(path, "rb")
        self._start = self._length = 0

    def select(self, name: str) -> tuple[str, int]:
        """Return the name under which to import a module now, and its length."""
        first, second = name.encode()  # a board would look each letter up among its names
        number = (first - ord("a")) * LETTERS + second - ord("a")
        self._file.seek(SYSTEM_SECTORS * SECTOR + number * ENTRY_SIZE)
        entry = self._file.read(ENTRY_SIZE)
        self._start = int.from_bytes(entry[:OFFSET_SIZE], "big")
        self._length = int.from_bytes(entry[OFFSET_SIZE:], "big")
        return MODULE if self._start else name, self._length

    # The rest is what a runtime asks of a disk.

    def readblocks(self, sector: int, buffer: bytearray) -> None:
        into_file = (sector - SYSTEM_SECTORS) * SECTOR
        self._file.seek(sector * SECTOR if into_file < 0 else self._start + into_file)
        self._file.readinto(buffer)
        # Bytecode says where it ends, but source is read to the end of the disk's file.
        if into_file >= 0 and __file__.endswith(".py"):
            for at in range(max(0, self._length - into_file), len(buffer)):
                buffer[at] = ord("\n")

    def ioctl(self, question: int, argument: int) -> int:
        if question == _SECTOR_COUNT:
            return SYSTEM_SECTORS + FILE_SECTORS
        return SECTOR if question == _SECTOR_SIZE else 0
