"""Keeps a board's allocator quick.

It searches from the first free block onward for anything larger than one block. After a collection
that is a gap low in the heap, so each search would cross all the kept code: about half a
millisecond, a hundred times a press.
"""

from __future__ import annotations

from typing import Final

_BLOCK: Final = 32  # bytes, at most
_OPEN_GROUND: Final = 96  # free blocks in a row
_MOST_BLOCKS: Final = 1200
_BLOCK_WORDS: Final = 4
_WORDS_LEFT: Final = 6 * 1024  # for the next press


def skip_gaps(free_words: int) -> None:
    """Fill the gaps with garbage, up to the first open ground. The next collection undoes it."""
    last = run = 0
    for _ in range(min(_MOST_BLOCKS, (free_words - _WORDS_LEFT) // _BLOCK_WORDS)):
        address = id(object())
        run = run + 1 if address - last <= _BLOCK else 0
        if run == _OPEN_GROUND:
            return
        last = address
