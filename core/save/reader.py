"""Turns the bytes of a save into state. The board needs this only at power-on."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from core.save import layout, notice
from core.save.remains import is_one_torn_record

if TYPE_CHECKING:
    from collections.abc import Iterable


def load(copies: Iterable[tuple[bytes, bool]], sections: tuple[bytearray, ...]) -> tuple[int, int]:
    """Fill `sections` from the first readable copy, or return DAMAGED if there is none.

    Returns the notice for the player and the length of the log, which is 0 if no record may
    be appended to it.
    """
    for log, outdated in copies:
        outcome, length = _replay(log, sections)
        if outcome != notice.DAMAGED:
            return (notice.ROLLED_BACK, 0) if outdated and not outcome else (outcome, length)
    return notice.DAMAGED, 0


def _replay(log: bytes, sections: tuple[bytearray, ...]) -> tuple[int, int]:
    size = len(log)
    if size <= layout.SECTION_COUNT_AT or log[: layout.VERSION_AT] != layout.MAGIC:
        return notice.DAMAGED, 0
    # Later formats get even numbers, since a cut can turn our 1 into any odd one.
    if log[layout.VERSION_AT] > layout.VERSION and not log[layout.VERSION_AT] & 1:
        return notice.NEWER, 0

    first = end = layout.SECTION_SIZES_AT + 2 * log[layout.SECTION_COUNT_AT]
    ends = []
    while end < size and log[end] != layout.ERASED:
        end += _record_size(log[end])
        ends.append(end)
    while ends and (ends[-1] > size or crc32(memoryview(log)[: ends[-1]]) != layout.INTACT):
        ends.pop()
    if not ends:
        return notice.DAMAGED, 0

    sizes = [log[at] | log[at + 1] << 8 for at in range(layout.SECTION_SIZES_AT, first, 2)]
    state = bytearray(sum(sizes))
    try:
        _apply(log, first, ends, state)
    except IndexError:
        return notice.DAMAGED, 0
    if not _share_out(state, sizes, sections):
        return notice.NEWER, 0

    end = ends[-1]
    if not log[end:].rstrip(b"\xff"):
        # A move is recorded against this version's sizes, so other sizes need a new snapshot.
        return notice.NONE, end if sizes == [len(section) for section in sections] else 0
    # What a cut left of a record is no loss: the result of that move was never shown.
    return notice.NONE if is_one_torn_record(log[end:], _record_size) else notice.ROLLED_BACK, 0


def _record_size(code: int) -> int:
    """Return the size of a whole record, given its first byte."""
    if code > layout.LONG:
        code = layout.LONG + (code - layout.LONG) * layout.LONG_STEP
    return code + layout.RECORD_OVERHEAD


def _apply(log: bytes, at: int, ends: list[int], state: bytearray) -> None:
    for end in ends:
        at += 1
        check_at = end - layout.CHECK_SIZE
        place = 0
        while at < check_at:
            change = log[at]
            at += 1
            count = change & layout.MAX_COUNT
            if count:
                place += change >> layout.COUNT_BITS
                # Runs are short, and a slice costs as much as three single bytes.
                while count:
                    state[place] = log[at]
                    place += 1
                    at += 1
                    count -= 1
            else:
                place += change << (layout.LEAP_BITS - layout.COUNT_BITS)
        at = end


def _share_out(state: bytearray, sizes: list[int], sections: tuple[bytearray, ...]) -> bool:
    """Fill the sections, unless a later version has used room that this one lacks."""
    parts = []
    at = 0
    for index, size in enumerate(sizes):
        known = min(size, len(sections[index])) if index < len(sections) else 0
        if any(state[at + known : at + size]):
            return False
        parts.append(state[at : at + known])
        at += size
    for section, part in zip(sections, parts):
        section[: len(part)] = part
    return True
