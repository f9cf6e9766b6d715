"""Keeps the save in `microcontroller.nvm`, which outlives whatever becomes of the drive.

On a Pico nvm is one sector of flash. Writing to erased bytes erases nothing, so appends are
safe. Replacing the log erases the sector, and takes three steps:

1. The new sector goes into the checkpoint file, with a fresh stamp in its last bytes.
2. It goes into nvm, where the stamp is written last, and so proves the rest.
3. The stamp goes into the file as a receipt: from now on that copy is outdated.

A tight heap has no room for a sector, so there it is written a block at a time, in eight erases.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import start_up
from core.save import layout
from firmware.circuitpython.checkpoint import BLOCK, COPY_AT, RECEIPT_AT, SECTOR, Checkpoint

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# A stamp is a byte and its complement, so no unfinished write can turn one into another.
_STAMP_SIZE: Final = 2
STAMP_AT: Final = SECTOR - _STAMP_SIZE
_FILL: Final = 128  # bytes filled or checked at once: a MemoryError halfway would stop the saving


class NvmStorage:
    """A `core.save.storage.Storage` in nvm, with a checkpoint behind each erase."""

    @start_up.only
    def __init__(self, nvm: Any, checkpoint: Checkpoint, is_tight: bool = False) -> None:
        self.room = 0
        self._nvm = nvm
        self._checkpoint = checkpoint
        self._is_behind = False  # nvm lacks what the checkpoint holds
        self._has_save = True
        # Taken at start: in play there may be no such gap.
        self._piece = bytearray(BLOCK if is_tight else SECTOR)

    @start_up.only
    def copies(self) -> Iterator[tuple[bytes, bool]]:
        stamp = self._checkpoint_stamp()
        if stamp and stamp != self._checkpoint.read(RECEIPT_AT, _STAMP_SIZE):
            if self._nvm[STAMP_AT:SECTOR] == stamp:
                self._write_receipt(stamp)
            else:
                yield self._fall_back(), False
        self._is_behind = False
        log = bytes(self._nvm[0:STAMP_AT])
        if not log.startswith(layout.MAGIC):
            from core.save.remains import bears_our_mark

            if not bears_our_mark(log):
                log = b""  # nvm comes blank, or as another program left it
        yield log, False
        if stamp:
            yield self._fall_back(), True
        self._is_behind = False
        self._has_save = False

    @start_up.only
    def resume(self, length: int) -> None:
        if not self._is_behind:
            self.room = STAMP_AT - length

    def append(self, record: bytes) -> None:
        self.write(STAMP_AT - self.room, record)
        self.room -= len(record)

    def replace(self, log: bytes | bytearray) -> None:
        if self._is_behind:
            for at in range(0, SECTOR, BLOCK):
                if not (block := self._checkpoint.read(COPY_AT + at, BLOCK)):
                    raise OSError("backup")
                self.write(at, block)
            self._is_behind = False
        count = (self._nvm[STAMP_AT] + 1) & 0xFF
        stamp = bytes((count, count ^ 0xFF))
        guarded = self._has_save
        if guarded:
            for at, piece in self.pieces(log, stamp):
                if not self._checkpoint.write(COPY_AT + at, piece):
                    raise OSError("backup")  # nvm is never erased while it holds the only copy
            self._is_behind = True
        else:  # with its stamp in nvm, an older checkpoint is never taken for a newer
            stamp = self._checkpoint_stamp()
        for at, piece in self.pieces(log, stamp):
            self.write(at, piece)
        self._is_behind = False
        self._has_save = True
        if guarded:
            self._write_receipt(stamp)
        self.room = STAMP_AT - len(log)

    def _checkpoint_stamp(self) -> bytes:
        stamp = self._checkpoint.read(COPY_AT + STAMP_AT, _STAMP_SIZE)
        return stamp if sum(stamp) == 0xFF else b""

    @start_up.only
    def _fall_back(self) -> bytes:
        self._is_behind = True
        return self._checkpoint.read(COPY_AT, STAMP_AT)

    def _write_receipt(self, stamp: bytes) -> None:
        block = self.erased(BLOCK)
        block[: len(stamp)] = stamp
        self._checkpoint.write(RECEIPT_AT, block)

    def erased(self, size: int) -> memoryview:
        """Return erased bytes, in a buffer that the next call overwrites."""
        piece, erased = memoryview(self._piece)[:size], b"\xff" * _FILL
        for at in range(0, size, _FILL):
            piece[at : at + _FILL] = erased
        return piece

    def write(self, at: int, data: bytes | bytearray) -> None:
        """Put bytes into nvm, and check them."""
        try:
            self._nvm[at : at + len(data)] = data
        except RuntimeError:
            pass  # the check below reports it, along with worn flash, which fails in silence
        for start in range(0, len(data), _FILL):
            part = data[start : start + _FILL]
            if self._nvm[at + start : at + start + len(part)] != part:
                raise OSError("nvm")

    def pieces(self, log: bytes | bytearray, ending: bytes) -> Iterator[tuple[int, bytearray]]:
        """Yield the log, erased bytes and the `ending` as a sector's pieces and their places."""
        size = len(self._piece)
        for start in range(0, SECTOR, size):
            piece = self.erased(size)
            part = memoryview(log)[start : start + size]
            piece[: len(part)] = part
            if start + size == SECTOR:
                piece[size - len(ending) :] = ending
            yield start, self._piece


@start_up.only
def erases_to_write(platform: str, nvm_size: int) -> bool:
    """Whether every write erases nvm, as on all chips but the RP2040 and RP2350.

    Those have one sector of it. Of the others, only a few nRF52 boards have so little.
    """
    return nvm_size > SECTOR or platform.startswith("nRF")
