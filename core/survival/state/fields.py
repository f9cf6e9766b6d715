"""Named fields of a record that lives in the save: `survivor.grit -= 1` changes the saved byte."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.survival.terms.sizes import WORD_LIMIT

if TYPE_CHECKING:
    from typing import Protocol

    class Record(Protocol):
        data: memoryview


_WIPED_AT_ONCE: Final = 128  # a small heap may have no gap for a second campaign


class Byte:
    """A number from 0 to 255, or a flag."""

    def __init__(self, at: int) -> None:
        self.at = at

    def __get__(self, record: Record, owner: object) -> int:
        return record.data[self.at]

    def __set__(self, record: Record, value: int) -> None:
        record.data[self.at] = value


class Word(Byte):
    """A number that stops at 65,535 rather than wrap. Its low byte follows, unless told where."""

    def __init__(self, at: int, low: int = 0) -> None:
        self.at = at
        self.low = low or at + 1

    def __get__(self, record: Record, owner: object) -> int:
        return record.data[self.at] << 8 | record.data[self.low]

    def __set__(self, record: Record, value: int) -> None:
        value = min(value, WORD_LIMIT)
        record.data[self.at] = value >> 8
        record.data[self.low] = value & 0xFF


class Flags(Byte):
    """Twenty-four bits: a word, and then the byte that holds the highest eight."""

    def __get__(self, record: Record, owner: object) -> int:
        data, at = record.data, self.at
        return data[at + 2] << 16 | data[at] << 8 | data[at + 1]

    def __set__(self, record: Record, value: int) -> None:
        record.data[self.at : self.at + 3] = bytes((value >> 8 & 0xFF, value & 0xFF, value >> 16))


def wipe(view: memoryview) -> None:
    """Zero part of the save."""
    for at in range(0, len(view), _WIPED_AT_ONCE):
        part = view[at : at + _WIPED_AT_ONCE]
        part[:] = bytes(len(part))
