"""Keeps a board's allocator quick."""

from __future__ import annotations

import gc
from typing import Final

from core import start_up

_BLOCK: Final = 32  # bytes, at most
_OPEN_GROUND: Final = 96  # free blocks in a row
_MOST_BLOCKS: Final = 1200
_LARGEST_CLAIM: Final = 16 * 1024  # words
_LEAST_CLAIM: Final = 128
_MOST_CLAIMED: Final = 128 * 1024  # room for the whole game, on a board with more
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

    Left alone it adds an area only after a collection has failed, in the middle of a press. Worse,
    it gives an area back while the first block is still in use, and crashes later. So each area
    gets an anchor of two blocks.
    """
    anchors: list[list[None]] = []
    words, claimed = _LARGEST_CLAIM, 0
    gc.disable()  # so an area is added at once
    while words >= _LEAST_CLAIM and claimed < _MOST_CLAIMED:
        try:
            anchors.append([None] * words)
            claimed += words
        except MemoryError:
            words //= 2
    gc.enable()
    for anchor in anchors:
        anchor.clear()  # which shrinks it to one block, where it lies
        for _ in range(_BLOCK_WORDS + 1):
            anchor.append(None)
    return anchors
