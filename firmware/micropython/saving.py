"""Keeps the save in littlefs, where each write of a file happens wholly or not at all.

Appending to a large file would copy and erase a block for every move. A small file lives in
its folder's own two blocks, where a write takes one page, and every sixteenth an erase. So the
log is a snapshot file followed by small pieces, each in a folder of its own to share the wear.
Every file starts with the number of its snapshot, so replacing that one file outdates them all.
"""

from __future__ import annotations

import errno
import os
from typing import TYPE_CHECKING, Final

from core.save.store import Save

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import IO

FOLDER: Final = "/thirdbeat-save"
_SNAPSHOT: Final = "/snapshot"
_DRAFT: Final = "/draft"
_MOVES: Final = "/moves"
_NUMBER_SIZE: Final = 3
PIECES: Final = 8
_PIECE_SIZE: Final = 160  # with one more record and littlefs's own tags, this fills a page


def open_save() -> Save:
    """Return the board's save."""
    return Save(open_storage())


def open_storage() -> FolderStorage:
    """Return the storage on the board's filesystem."""
    return FolderStorage(FOLDER)


class FolderStorage:
    """A `core.save.storage.Storage` in a folder of a littlefs filesystem."""

    def __init__(self, folder: str) -> None:
        self.room = 0
        self._folder = folder
        self._number = b""  # of the snapshot; empty if there is none to trust
        self._pieces = 0
        self._length = 0  # of the log at power-on
        self._piece_room = 0

    def copies(self) -> Iterator[tuple[bytes, bool]]:
        stored = _read(self._folder + _SNAPSHOT)
        # littlefs does not check a large file's data, so the snapshot gives its number twice.
        number = stored[:_NUMBER_SIZE]
        trusted = len(stored) > 2 * _NUMBER_SIZE and stored.startswith(number + number)
        self._number = number if trusted else b""
        log = stored[2 * _NUMBER_SIZE :]
        self._pieces = 0
        while trusted and self._pieces < PIECES:
            piece = _read(f"{self._folder}/{self._pieces}" + _MOVES)
            if not piece.startswith(number):
                break
            log += piece[_NUMBER_SIZE:]
            self._pieces += 1
            self._piece_room = _PIECE_SIZE - len(piece)
        self._length = len(log)
        yield log, not trusted

    def resume(self, length: int) -> None:
        if length == self._length:
            self._measure_room()

    def append(self, record: bytes) -> None:
        mode = "ab"
        if self._piece_room <= 0:
            mode = "wb"
            self._pieces += 1
            self._piece_room = _PIECE_SIZE
            record = self._number + record
        # Were the file kept open, littlefs would follow one erase with another at every write.
        with self._open_piece(self._pieces - 1, mode) as piece:
            piece.write(record)
        self._piece_room -= len(record)
        self._measure_room()

    def replace(self, log: bytes | bytearray) -> None:
        if not self._number:  # numbers start again, so no old piece may stay
            _make(self._folder)
            for index in range(PIECES):
                self._open_piece(index, "wb").close()
        number = (int.from_bytes(self._number, "little") + 1).to_bytes(_NUMBER_SIZE, "little")
        with open(self._folder + _DRAFT, "wb") as draft:
            draft.write(number + number)  # apart, since a small heap has no gap for a second log
            draft.write(log)
        os.rename(self._folder + _DRAFT, self._folder + _SNAPSHOT)
        self._number = number
        self._pieces = self._piece_room = 0
        self._measure_room()

    def _open_piece(self, index: int, mode: str) -> IO[bytes]:
        folder = f"{self._folder}/{index}"
        if mode == "wb":
            _make(folder)
        return open(folder + _MOVES, mode)

    def _measure_room(self) -> None:
        self.room = (PIECES - self._pieces) * _PIECE_SIZE + max(self._piece_room, 0)


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            stored: bytes = file.read()
            return stored
    except OSError as error:
        if error.errno != errno.ENOENT:
            raise
        return b""


def _make(folder: str) -> None:
    try:
        os.mkdir(folder)
    except OSError:
        pass  # it is there already, or else opening a file in it will fail
