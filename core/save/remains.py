"""Tells what a power cut leaves behind from damage. Loaded only when a log is not whole."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from core.save import layout

if TYPE_CHECKING:
    from collections.abc import Callable


def is_one_torn_record(rest: bytes, record_size: Callable[[int], int]) -> bool:
    """Whether the bytes after the last good record can be a single unfinished append."""
    used = len(rest.rstrip(b"\xff"))
    if used > record_size(rest[0]):
        return False
    # The length code may itself be what was damaged, so look for a good record further on.
    view = memoryview(rest)
    for at in range(1, used):
        if crc32(view[at : at + record_size(rest[at])], layout.INTACT) == layout.INTACT:
            return False
    return True


def is_unused(log: bytes, empty: bytes) -> bool:
    """Whether `log` is erased flash, or an unfinished write of the `empty` log."""
    used = log.rstrip(b"\xff")
    return len(used) <= len(empty) and all(byte & bits == bits for byte, bits in zip(used, empty))


def bears_our_mark(log: bytes) -> bool:
    """Whether a save, however damaged, is what left these bytes in a place that others use too."""
    pairs = list(zip(log, layout.MAGIC))
    if sum(byte != ours for byte, ours in pairs) <= 1:
        return True
    # An erase that was cut short has only set bits, and may have spared some moves.
    if not all(byte & ours == ours for byte, ours in pairs):
        return False
    view = memoryview(log)
    return any(
        crc32(view[at : at + code + layout.RECORD_OVERHEAD], layout.INTACT) == layout.INTACT
        for at, code in enumerate(log.rstrip(b"\xff"))
        if code <= layout.LONG
    )
