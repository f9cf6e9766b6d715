"""Shares lines of prose among pages."""

from __future__ import annotations

from typing import Final

_FEWEST_LINES: Final = 2  # on a page that was split off, or it might hold one word


def split(lines: list[str], room: int) -> list[list[str]]:
    """Return the fewest pages of `room` lines: broken after a sentence, or else evenly."""
    pages = []
    while len(lines) > room:
        later = (len(lines) - 1) // room
        taken = (len(lines) + later) // (later + 1)
        least = max(_FEWEST_LINES, len(lines) - later * room)
        for count in range(least, min(room, len(lines) - _FEWEST_LINES) + 1):
            if lines[count - 1][-1:] in '.!?"':
                taken = count
        pages.append(lines[:taken])
        lines = lines[taken:]
    return pages + [lines]
