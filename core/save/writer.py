"""Turns state into the bytes of a save."""

from __future__ import annotations

from binascii import crc32
from typing import Final

from core.save import layout

_BLOCK: Final = 16
_STRETCH: Final = 4 * _BLOCK


def move(sections: tuple[bytearray, ...], kept: tuple[bytearray, ...]) -> bytes:
    """Return the record that turns `kept` into `sections`, and bring `kept` up to date."""
    return _seal(_changes(sections, kept), layout.INTACT)


def snapshot(sections: tuple[bytearray, ...]) -> bytes:
    """Return a whole log that holds just this state."""
    header = layout.MAGIC + bytes((layout.VERSION, len(sections)))
    for section in sections:
        header += len(section).to_bytes(2, "little")
    zeros = tuple(bytearray(len(section)) for section in sections)
    return header + _seal(_changes(sections, zeros), crc32(header))


def _changes(sections: tuple[bytearray, ...], kept: tuple[bytearray, ...]) -> bytearray:
    changes = bytearray()
    run = -1  # where in `changes` the latest run starts
    following = 0  # the place after that run, counted from the start of this section
    for new, old in zip(sections, kept):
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
    return changes


def _differing(new: bytearray, old: bytearray) -> list[int]:
    """Return where the blocks that differ start. `find` compares at the speed of C."""
    starts = []
    for first in range(0, len(new), _STRETCH):
        if old.find(new[first : first + _STRETCH], first, first + _STRETCH) < 0:
            for start in range(first, min(first + _STRETCH, len(new)), _BLOCK):
                if old.find(new[start : start + _BLOCK], start, start + _BLOCK) < 0:
                    starts.append(start)
    return starts


def _seal(changes: bytearray, check: int) -> bytes:
    code = len(changes)
    if code > layout.LONG:
        changes += bytes(-code % layout.LONG_STEP)  # a zero is a leap of no distance
        code = layout.LONG + (len(changes) - layout.LONG) // layout.LONG_STEP
    record = bytes((code,)) + changes
    return record + crc32(record, check).to_bytes(layout.CHECK_SIZE, "little")
