"""Reads text, art and tables from the pack by offset, so that none of it sits in the heap.

The pack opens with BUCKETS lists of entries, each padded to BUCKET_SIZE bytes. An entry is a key,
then the offset and length of its data.
"""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from io import BufferedIOBase

BUCKETS: Final = 128
BUCKET_SIZE: Final = 256
KEY_SIZE: Final = 4
OFFSET_SIZE: Final = 3
LENGTH_SIZE: Final = 2

_pack: BufferedIOBase
_bucket = bytearray(BUCKET_SIZE)  # shared, since one screen may look up a hundred entries


def use(file: BufferedIOBase) -> None:
    """Name the open pack. Call this before anything is drawn."""
    global _pack
    _pack = file


def key(name: str, index: int) -> bytes:
    """Return the key of an entry. The packer refuses a pack in which two keys clash."""
    return crc32(name.encode(), index).to_bytes(KEY_SIZE, "big")


def blob(name: str, index: int = 0) -> bytes:
    """Return a sprite or a table, or raise KeyError."""
    wanted = key(name, index)
    _pack.seek(wanted[0] % BUCKETS * BUCKET_SIZE)
    _pack.readinto(_bucket)
    found = _bucket.find(wanted)
    if found < 0:
        raise KeyError(name, index)
    length_at = found + KEY_SIZE + OFFSET_SIZE
    _pack.seek(int.from_bytes(_bucket[found + KEY_SIZE : length_at], "big"))
    return _pack.read(_bucket[length_at] << 8 | _bucket[length_at + 1])


def text(name: str, index: int = 0) -> str:
    """Return a piece of text, or raise KeyError."""
    return blob(name, index).decode()
