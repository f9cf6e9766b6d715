"""Reads text, art and tables from the pack by offset, so that none of it sits in the heap.

The pack opens with the offset of each of BUCKETS lists of entries, and of the end of the last. An
entry is a key, then the offset and length of its data. The key is the CRC-32 of its name, begun
from its index. Numbers are big-endian.
"""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Final

from core import modules, start_up

if TYPE_CHECKING:
    from io import BufferedIOBase

BUCKETS: Final = 256
BUCKET_SIZE: Final = 288  # at most
START_SIZE: Final = 2
KEY_SIZE: Final = 4
PLACE_SIZE: Final = 4  # an offset, then a length
LENGTH_BITS: Final = 13
_SHARED_BITS: Final = LENGTH_BITS - 8  # of the length, in a byte with the end of the offset

_pack: BufferedIOBase | None = None
_starts = b""  # a tight heap reads them each time
_bucket = bytearray(BUCKET_SIZE)  # shared, since one screen may look up a hundred entries


@start_up.only
def use(file: BufferedIOBase) -> None:
    """Name the open pack. Call this before anything is drawn."""
    global _pack, _starts
    _pack = file
    _starts = b"" if modules.is_tight else file.read((BUCKETS + 1) * START_SIZE)


def blob(name: str, index: int = 0, prefix: bytes = b"") -> bytes:
    """Return a sprite or a table, or raise KeyError.

    A `prefix` is joined as bytes, since a board looks every new string up among its names.
    """
    wanted = crc32(prefix + name.encode(), index).to_bytes(KEY_SIZE, "big")
    pack, starts, bucket = _pack, _starts, _bucket
    if pack is None:
        raise RuntimeError("no pack is open: call assets.use")
    at = wanted[0] * START_SIZE
    if not starts:
        pack.seek(at)
        starts, at = pack.read(2 * START_SIZE), 0
    start = starts[at] << 8 | starts[at + 1]
    pack.seek(start)
    pack.readinto(bucket)
    at = bucket.find(wanted, 0, (starts[at + 2] << 8 | starts[at + 3]) - start) + KEY_SIZE
    if at < KEY_SIZE:
        raise KeyError(prefix.decode() + name, index)
    shared = bucket[at + 2]
    pack.seek((bucket[at] << 16 | bucket[at + 1] << 8 | shared) >> _SHARED_BITS)
    length = (shared & (1 << _SHARED_BITS) - 1) << 8 | bucket[at + 3]
    try:
        return pack.read(length)
    except MemoryError:  # kept code leaves room for a large entry only in pieces
        modules.let_go()
        return pack.read(length)


def text(name: str, index: int = 0) -> str:
    """Return a piece of text, or raise KeyError."""
    return blob(name, index).decode()
