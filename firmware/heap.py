"""Keeps a board's allocator quick."""

from __future__ import annotations

from typing import Final

from core import start_up

_BLOCK: Final = 32  # bytes, at most
_OPEN_GROUND: Final = 96  # free blocks in a row
_MOST_BLOCKS: Final = 1200
_AREA_WORDS: Final = 3 * 1024
_MOST_AREAS: Final = 12
_BLOCK_WORDS: Final = 4
_WORDS_LEFT: Final = 11 * 1024  # for the next press


def skip_gaps(free_words: int) -> None:
    """Fill the gaps with garbage, up to the first open ground. The next collection undoes it.

    The allocator searches from the first free block onward. While that is a gap low in the heap,
    each search crosses all the kept code: half a millisecond, a hundred times a press.
    """
    last = run = 0
    for _ in range(min(_MOST_BLOCKS, (free_words - _WORDS_LEFT) // _BLOCK_WORDS)):
        address = id(object())
        run = run + 1 if address - last <= _BLOCK else 0
        if run == _OPEN_GROUND:
            return
        last = address


@start_up.only
def claim() -> list[list[None]]:
    """Have CircuitPython take its whole heap now. It keeps it as long as the result is kept.

    Left alone it adds an area only after a collection has failed, in the middle of a press, and
    gives the area back as soon as it is empty.
    """
    anchors: list[list[None]] = []
    try:
        for _ in range(_MOST_AREAS):
            anchors.append([None] * _AREA_WORDS)
    except MemoryError:
        pass
    for anchor in anchors:
        anchor.clear()  # which shrinks it to one block, where it lies
    return anchors
