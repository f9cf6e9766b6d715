"""A copy of the nvm sector in a file, which holds the save while that sector is erased.

FAT is not safe against power cuts, so only the file's own data is ever written. Flushing or
closing the file would rewrite its directory, so it stays open, and it is written in whole
blocks, which go straight to the flash cache that `os.sync` empties. A write erases the 4 KB
of flash around it, so both parts of the file have that much padding on either side.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import start_up

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

PATH: Final = "/thirdbeat-save.bak"
SECTOR: Final = 4096
BLOCK: Final = 512
RECEIPT_AT: Final = SECTOR - BLOCK
COPY_AT: Final = 2 * SECTOR
FILE_SIZE: Final = 4 * SECTOR


class Checkpoint:
    """The file, which can always be read, but written only while the drive is the game's.

    One at another `path` is written in the same way, but never made: it may be very large.
    """

    @start_up.only
    def __init__(
        self, storage: Any, sync: Callable[[], None], path: str = PATH, size: int = FILE_SIZE
    ) -> None:
        self._path = path
        self._size = size
        self._drive = storage.getmount("/")
        self._sync = sync
        self._file: BinaryIO | None = None

    def is_there(self) -> bool:
        """Whether the whole file is on the drive."""
        return bool(self.read(self._size - 1, 1))

    def read(self, at: int, size: int) -> bytes:
        """Return part of the file, or nothing if there is no file."""
        try:
            with self._drive.open(self._path, "rb") as file:
                file.seek(at)
                data: bytes = file.read(size)
                return data
        except OSError:
            return b""

    def write(self, at: int, blocks: bytes | bytearray | memoryview) -> bool:
        """Put whole blocks into the file, and return whether that could be done."""
        try:
            file = self._file = self._file or self._open()
            file.seek(at)
            file.write(blocks)
            self._sync()
        except OSError:
            return False
        return True

    def _open(self) -> BinaryIO:
        if not self.is_there():  # installing makes the file, but it may be deleted
            if self._path != PATH:
                raise OSError(self._path)
            with self._drive.open(PATH, "wb") as new:
                for _ in range(FILE_SIZE // SECTOR):
                    new.write(b"\xff" * SECTOR)
        file: BinaryIO = self._drive.open(self._path, "r+b")
        return file
