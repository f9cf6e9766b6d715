"""Turns state into the bytes of a save."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Final

from core.save import layout

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_BLOCK: Final = 16
_STRETCH: Final = 4 * _BLOCK


def move(sections: tuple[bytearray, ...], kept: tuple[bytearray, ...]) -> bytes:
    """Return the record that turns `kept` into `sections`, and bring `kept` up to date."""
    record = bytearray(1)
    _add_changes(record, zip(sections, kept))
    return bytes(_seal(record, 0, layout.INTACT))


def snapshot(sections: tuple[bytearray, ...]) -> bytes:
    """Return a whole log that holds just this state."""
    return bytes(fresh_log(sections))


def fresh_log(sections: tuple[bytearray, ...]) -> bytearray:
    """The same, with nothing else that is large: a small heap may have only one such gap."""
    header = layout.MAGIC + bytes((layout.VERSION, len(sections)))
    for section in sections:
        header += len(section).to_bytes(2, "little")
    log = bytearray(header + b"\0")
    _add_changes(log, _beside_zeros(sections))
    return _seal(log, len(header), 0)


def _beside_zeros(sections: tuple[bytearray, ...]) -> Iterator[tuple[bytearray, bytearray]]:
    for section in sections:
        for first in range(0, len(section), _STRETCH):
            piece = section[first : first + _STRETCH]
            yield piece, bytearray(len(piece))


def _add_changes(changes: bytearray, pieces: Iterable[tuple[bytearray, bytearray]]) -> None:
    run = -1  # where in `changes` the latest run starts
    following = 0  # the place after that run, counted from the start of this piece
    for new, old in pieces:
        if new != old:
            for start in _differing(new, old):
                at = start
                for byte in new[start : start + _BLOCK]:
                    if byte != old[at]:
                        skip = at - following
                        if skip or run < 0 or changes[run] & layout.MAX_COUNT == layout.MAX_COUNT:
                            while skip > layout.MAX_SKIP:
                                leap = min(skip >> layout.LEAP_BITS, layout.MAX_SKIP)
                                changes.append(leap << layout.COUNT_BITS)
                                skip -= leap << layout.LEAP_BITS
                            run = len(changes)
                            changes.append(skip << layout.COUNT_BITS)
                        changes[run] += 1
                        changes.append(byte)
                        following = at + 1
                    at += 1
            old[:] = new
        following -= len(new)


def _differing(new: bytearray, old: bytearray) -> list[int]:
    """Return where the blocks that differ start. `find` compares at the speed of C."""
    starts = []
    for first in range(0, len(new), _STRETCH):
        if old.find(new[first : first + _STRETCH], first, first + _STRETCH) < 0:
            for start in range(first, min(first + _STRETCH, len(new)), _BLOCK):
                if old.find(new[start : start + _BLOCK], start, start + _BLOCK) < 0:
                    starts.append(start)
    return starts


def _seal(record: bytearray, at: int, check: int) -> bytearray:
    """Finish the record whose length code is `at` that place."""
    code = size = len(record) - at - 1
    if size > layout.LONG:
        padding = -size % layout.LONG_STEP
        record += bytes(padding)  # a zero is a leap of no distance
        code = layout.LONG + (size + padding - layout.LONG) // layout.LONG_STEP
    record[at] = code
    record += crc32(record, check).to_bytes(layout.CHECK_SIZE, "little")
    return record
