"""A model of a board's flash, and of how CircuitPython's nvm and drive write to it.

It counts erases and can list every state in which a power cut might leave a write.
"""

from __future__ import annotations

import errno
import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from firmware.circuitpython import checkpoint

SECTOR = 4096
BLOCK = 512
PAGE = 256
ERASED = 0xFF


@dataclass(frozen=True)
class Write:
    """One erase or programming of the flash."""

    at: int
    before: bytes
    after: bytes

    @property
    def is_erase(self) -> bool:
        return self.after.count(ERASED) == SECTOR

    def cuts(self) -> Iterator[bytes]:
        """Yield the bytes as a cut before each changed byte leaves them."""
        for done, (old, new) in enumerate(zip(self.before, self.after, strict=True)):
            if old != new:
                yield self.after[:done] + self.before[done:]

    def ragged_cut(self, chance: random.Random) -> bytes:
        """Return the bytes with a random share of their bits changed, as real cells may be.

        An erase works on its whole sector at once, and programming on one page after another.
        """
        start, end = 0, len(self.after)
        if not self.is_erase:
            page = (self.at + chance.randrange(end)) // PAGE * PAGE - self.at
            start, end = max(page, 0), min(page + PAGE, end)
        old, new = int.from_bytes(self.before[start:end]), int.from_bytes(self.after[start:end])
        few = -1
        for _ in range(chance.randint(1, 12)):
            few &= chance.getrandbits(8 * (end - start))
        cells = old ^ ((old ^ new) & chance.choice((few, ~few)))
        return self.after[:start] + cells.to_bytes(end - start) + self.before[end:]


class Flash:
    """NOR flash: erasing sets all the bits of a sector, and programming can only clear bits."""

    def __init__(self, contents: bytes | bytearray) -> None:
        self.contents = bytearray(contents)
        self.erases: Counter[int] = Counter()
        self.before_write: Callable[[Write], None] | None = None

    @classmethod
    def erased(cls, sectors: int) -> Flash:
        return cls(bytes([ERASED]) * (sectors * SECTOR))

    def erase(self, sector: int) -> None:
        self.erases[sector] += 1
        self._write(sector * SECTOR, bytes([ERASED]) * SECTOR)

    def program(self, at: int, data: bytes | bytearray) -> None:
        cells = int.from_bytes(self.contents[at : at + len(data)]) & int.from_bytes(data)
        self._write(at, cells.to_bytes(len(data)))

    def rewrite(self, at: int, data: bytes | bytearray) -> None:
        """Change bytes by erasing and programming the whole of each sector that they touch."""
        first, last = at // SECTOR, (at + len(data) - 1) // SECTOR
        wanted = self.contents[first * SECTOR : (last + 1) * SECTOR]
        wanted[at % SECTOR : at % SECTOR + len(data)] = data
        for sector in range(first, last + 1):
            self.erase(sector)
            self.program(sector * SECTOR, wanted[(sector - first) * SECTOR :][:SECTOR])

    def with_bytes(self, at: int, data: bytes) -> Flash:
        """Return another chip like this one, but for some bytes."""
        return Flash(self.contents[:at] + data + self.contents[at + len(data) :])

    def _write(self, at: int, after: bytes) -> None:
        if self.before_write:
            self.before_write(Write(at, bytes(self.contents[at : at + len(after)]), after))
        self.contents[at : at + len(after)] = after


class Nvm:
    """`microcontroller.nvm` on an RP2040, in the first sector of a flash."""

    def __init__(self, flash: Flash | None = None) -> None:
        self.flash = flash or Flash.erased(1)

    def __len__(self) -> int:
        return SECTOR

    def __getitem__(self, where: int | slice) -> int | bytearray:
        return self.flash.contents[:SECTOR][where]

    def __setitem__(self, where: slice, data: bytes | bytearray) -> None:
        start, stop, _ = where.indices(SECTOR)
        if stop - start != len(data):
            raise ValueError("Slice and value different lengths.")
        if self.flash.contents.count(ERASED, start, stop) == len(data):
            self.flash.program(start, data)
        else:
            self.flash.rewrite(start, data)


class ErasingNvm(Nvm):
    """`microcontroller.nvm` on an nRF52840 or the like. The game uses its first 4 KB alone."""

    def __len__(self) -> int:
        return 2 * SECTOR

    def __setitem__(self, where: slice, data: bytes | bytearray) -> None:
        start, stop, _ = where.indices(SECTOR)
        if stop - start != len(data):
            raise ValueError("Slice and value different lengths.")
        self.flash.rewrite(start, data)


class Drive:
    """CircuitPython's `storage` module and the drive that it mounts, with room for one file.

    After nvm's sector comes one for the directory, which holds the file's size; the file lies
    `file_at` bytes into the flash, on any block. Without a flash the drive is empty.

    It is the game's, as boot.py leaves it, unless a computer holds it from the start.
    """

    DIRECTORY_SECTOR = 1
    SIZE_BYTES = 3

    def __init__(
        self, flash: Flash | None = None, file_at: int = 2 * SECTOR, held_by_computer: bool = False
    ) -> None:
        self.flash = flash or Flash.erased(2 + checkpoint.FILE_SIZE // SECTOR)
        self.file_at = file_at
        self.held_by_computer = self.readonly = held_by_computer
        self.path = checkpoint.PATH
        self.cached: list[tuple[int, bytes]] = []

    def getmount(self, path: str) -> Drive:
        return self

    def remount(self, path: str, readonly: bool = False) -> None:
        if self.held_by_computer:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.readonly = readonly

    def open(self, path: str, mode: str) -> _File:
        if mode != "rb" and self.readonly:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if mode == "wb":
            return _File(self, 0)
        at = self.DIRECTORY_SECTOR * SECTOR
        entry = self.flash.contents[at : at + self.SIZE_BYTES]
        if entry[-1] == ERASED or path != self.path:
            raise OSError(errno.ENOENT, "No such file/directory")
        return _File(self, int.from_bytes(entry, "little"))

    def sync(self) -> None:
        """Do as `os.sync` does: nothing written reaches the flash for certain before this."""
        while self.cached:
            self.flash.rewrite(*self.cached.pop(0))


class _File:
    def __init__(self, drive: Drive, size: int) -> None:
        self._drive = drive
        self._size = size
        self._position = 0
        self._modified = False

    def __enter__(self) -> _File:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def seek(self, position: int) -> None:
        self._position = min(position, self._size)

    def read(self, size: int) -> bytes:
        start = self._drive.file_at + self._position
        size = min(size, self._size - self._position)
        self._position += size
        return bytes(self._drive.flash.contents[start : start + size])

    def write(self, data: bytes | bytearray) -> None:
        if self._position % BLOCK or len(data) % BLOCK:
            raise NotImplementedError(
                "part of a block waits in FAT's buffer, which is not modelled"
            )
        start = self._drive.file_at + self._position
        if start + len(data) > len(self._drive.flash.contents):
            raise OSError(errno.ENOSPC, "No space left on device")
        self._drive.cached.append((start, bytes(data)))
        self._position += len(data)
        self._size = max(self._size, self._position)
        self._modified = True

    def close(self) -> None:
        if self._modified:
            entry = self._size.to_bytes(Drive.SIZE_BYTES, "little")
            self._drive.cached.append((Drive.DIRECTORY_SECTOR * SECTOR, entry))
            self._drive.sync()
