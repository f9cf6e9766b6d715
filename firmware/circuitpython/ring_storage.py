"""Keeps the save on chips whose nvm is erased by every write. An RP2 never loads this.

The log goes, in pieces, round a file on the drive. Each piece has a flash sector to itself, so a
sector is erased once a lap, and a cut harms no piece but the one being written. Replacing the log
starts a generation, with a higher number, in three steps:

1. The snapshot goes into the ring, after the pieces that it replaces.
2. It goes into nvm, followed by its number.
3. An empty piece goes into the ring as a receipt: nvm was whole, so if it is not, it had moved on.
"""

from __future__ import annotations

import struct
from binascii import crc32
from typing import TYPE_CHECKING, Final

from core import start_up
from firmware.circuitpython.checkpoint import BLOCK, SECTOR
from firmware.circuitpython.nvm_storage import STAMP_AT, NvmStorage

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from firmware.circuitpython.checkpoint import Checkpoint

PATH: Final = "/thirdbeat-save.log"
_SLOTS: Final = 116  # over 100 moves, beside two snapshots and a receipt
_MOST_PIECES: Final = _SLOTS - 6  # the next snapshot must not overwrite this one
FILE_SIZE: Final = (_SLOTS + 1) * SECTOR  # a slot is a sector's last block; the rest is padding
_HEADER: Final = "<IIHH"  # the CRC-32 of the rest, the generation, the piece's index, its length
_HEADER_SIZE: Final = 12
_CHECK_SIZE: Final = 4
_PIECE_SIZE: Final = BLOCK - _HEADER_SIZE
_USUAL_RECORD: Final = 24
_MARK: Final = b"ring"  # before the generation's number in nvm
_MARK_AT: Final = STAMP_AT - 8
_NO_STAMP: Final = b"\xff\xff"


class RinglessStorage(NvmStorage):
    """For a drive without the file. An append would erase nvm with no backup, so none is made."""

    def append(self, record: bytes) -> None:
        raise OSError("ring")  # so the save replaces the log


class RingStorage:
    """A `core.save.storage.Storage` in a file and in nvm. `plain` reads nvm that has no number."""

    @start_up.only
    def __init__(self, nvm: Any, file: Checkpoint, plain: NvmStorage) -> None:
        self.room = 0
        self._nvm = nvm
        self._file = file
        self._plain = plain
        self._highest = 0  # of the generations that are stored anywhere
        self._slot = 0  # for the next piece
        self._pieces = 0  # of this generation; 0 while the ring cannot be appended to
        self._number = 0

    @start_up.only
    def copies(self) -> Iterator[tuple[bytes, bool]]:
        mark, in_nvm = struct.unpack("<4sI", self._nvm[_MARK_AT:STAMP_AT])
        # A cut may leave the number's last byte erased.
        in_nvm = in_nvm if mark == _MARK and in_nvm >> 24 == 0 else 0
        generations = self._read_ring()
        numbers = sorted(set(list(generations) + [in_nvm]), reverse=True)
        self._highest = numbers[0]
        for number in numbers:
            found = generations.get(number, {})
            pieces: list[bytes] = []
            while len(pieces) in found:
                slot, piece = found[len(pieces)]
                self._slot = (slot + 1) % _SLOTS
                pieces.append(piece)
            if pieces:
                has_receipt = b"" in pieces
                self._number = number
                self._pieces = len(pieces) if has_receipt else 0
                outdated = len(pieces) < len(found) or (has_receipt and number != in_nvm)
                yield b"".join(pieces), outdated
            self._pieces = 0
            if number and number == in_nvm:
                self._follow(generations, number)
                yield bytes(self._nvm[0:_MARK_AT]), bool(found)
        if not in_nvm:
            yield from self._plain.copies()

    def resume(self, length: int) -> None:
        # It runs down as a log's does, so that the save compacts in good time.
        self.room = min(_PIECE_SIZE, max(0, _MOST_PIECES - self._pieces) * _USUAL_RECORD)

    def append(self, record: bytes) -> None:
        if not (self._pieces and self._write_piece(record)):
            raise OSError("ring")  # so the save replaces the log
        self.resume(0)

    def replace(self, log: bytes | bytearray) -> None:
        number = self._number = self._highest = self._highest + 1
        first_slot = self._slot
        self._pieces = 0
        starts = range(0, len(log), _PIECE_SIZE)
        in_ring = all(self._write_piece(memoryview(log)[at : at + _PIECE_SIZE]) for at in starts)
        if not in_ring:
            self._slot = first_slot
        for at, piece in self._plain.pieces(log, struct.pack("<4sI", _MARK, number) + _NO_STAMP):
            self._plain.write(at, piece)
        if not (in_ring and self._write_piece(b"")):
            self._pieces = 0
        self.resume(0)

    @start_up.only
    def _follow(self, generations: dict[int, dict[int, tuple[int, bytes]]], number: int) -> None:
        """Go on after the ring's last generation before `number`, which is the only backup."""
        earlier = [each for each in generations if each < number]
        if earlier:
            found = generations[max(earlier)]
            self._slot = (found[max(found)][0] + 1) % _SLOTS

    @start_up.only
    def _read_ring(self) -> dict[int, dict[int, tuple[int, bytes]]]:
        """Return each whole piece with its slot, by generation and index."""
        generations: dict[int, dict[int, tuple[int, bytes]]] = {}
        for slot in range(_SLOTS):
            block = self._file.read(_place(slot), BLOCK)
            if len(block) < BLOCK:
                break
            check, number, index, length = struct.unpack_from(_HEADER, block)
            end = _HEADER_SIZE + length
            if crc32(block[_CHECK_SIZE:end]) == check:
                generations.setdefault(number, {})[index] = slot, block[_HEADER_SIZE:end]
        return generations

    def _write_piece(self, piece: bytes | memoryview) -> bool:
        block, end = self._plain.erased(BLOCK), _HEADER_SIZE + len(piece)
        struct.pack_into(_HEADER, block, 0, 0, self._number, self._pieces, len(piece))
        block[_HEADER_SIZE:end] = piece
        struct.pack_into("<I", block, 0, crc32(block[_CHECK_SIZE:end]))
        at = _place(self._slot)
        if not (self._file.write(at, block) and block == self._file.read(at, BLOCK)):
            return False
        self._slot = (self._slot + 1) % _SLOTS
        self._pieces += 1
        return True


def _place(slot: int) -> int:
    return (slot + 1) * SECTOR - BLOCK
