"""What outlasts a dive: which are open, the lessons seen, the records and the endless streak."""

from __future__ import annotations

from typing import Final

from core import assets
from core.dive import layout, table
from core.dive.names import PLAYING, WON

# What `finish` reports.
NEW_RECORD: Final = 1
OPENED_NEXT: Final = 2
NEW_BEST_STREAK: Final = 4

LESSONS: Final = 64
MOST_DIVES: Final = 13  # whose records fit
OPENS_DESCENT: Final = 3  # the dive to win first

_HIGHEST_WON: Final = 0
_ENDLESS_STEP: Final = 1  # how far up the dives the endless run is
_STREAK: Final = 2  # two bytes, like every count here
_BEST_STREAK: Final = 4
_SEEN: Final = 6  # a bit for each lesson
_RECORDS: Final = 16

# A dive's record.
_BEST_CYCLES: Final = 0
_IS_CLEAN: Final = 1
_WINS: Final = 2
_LOSSES: Final = 4
_RECORD_SIZE: Final = 6

_MAX_COUNT: Final = 9999


def last_dive() -> int:
    return assets.blob("deals.count")[0]


def is_descent_open(progress: bytearray) -> bool:
    return progress[_HIGHEST_WON] >= OPENS_DESCENT


def unlocked(progress: bytearray) -> int:
    """Return the highest dive that is open."""
    return min(progress[_HIGHEST_WON] + 1, last_dive())


def has_seen(progress: bytearray, lesson: int) -> bool:
    return bool(progress[_SEEN + lesson // 8] >> lesson % 8 & 1)


def mark_seen(progress: bytearray, lesson: int) -> None:
    progress[_SEEN + lesson // 8] |= 1 << lesson % 8


def best_cycles(progress: bytearray, dive: int) -> int:
    """Return the fewest cycles in which a fresh deal was won, or 0."""
    return progress[_record(dive) + _BEST_CYCLES]


def has_clean_mark(progress: bytearray, dive: int) -> bool:
    return bool(progress[_record(dive) + _IS_CLEAN])


def wins(progress: bytearray, dive: int) -> int:
    return _count(progress, _record(dive) + _WINS)


def losses(progress: bytearray, dive: int) -> int:
    return _count(progress, _record(dive) + _LOSSES)


def streak(progress: bytearray) -> int:
    return _count(progress, _STREAK)


def best_streak(progress: bytearray) -> int:
    return _count(progress, _BEST_STREAK)


def start_endless(progress: bytearray) -> None:
    progress[_ENDLESS_STEP] = progress[_STREAK] = progress[_STREAK + 1] = 0


def endless_dive(progress: bytearray) -> int:
    """Return the dive to deal next: a run climbs every dive, then starts again from 1."""
    return progress[_ENDLESS_STEP] % last_dive() + 1


def finish(progress: bytearray, state: bytearray) -> int:
    """Count a finished dive, once. Return the flags of what it earned."""
    mode = state[layout.MODE]
    dive = table.dive(state)
    if table.result(state) <= PLAYING or mode & layout.IS_COUNTED or not 0 < dive <= last_dive():
        return 0
    state[layout.MODE] |= layout.IS_COUNTED
    record = _record(dive)
    if table.result(state) != WON:
        _add_one(progress, record + _LOSSES)
        return 0
    _add_one(progress, record + _WINS)
    earned = 0
    if mode & layout.IS_FRESH and not 0 < best_cycles(progress, dive) <= table.cycle(state):
        progress[record + _BEST_CYCLES] = table.cycle(state)
        earned = NEW_RECORD
    if dive == progress[_HIGHEST_WON] + 1:
        progress[_HIGHEST_WON] = dive
        if dive < last_dive():
            earned |= OPENED_NEXT
    if mode & layout.IS_ENDLESS:
        progress[_ENDLESS_STEP] = dive % last_dive()
        _add_one(progress, _STREAK)
        if streak(progress) > best_streak(progress):
            progress[_BEST_STREAK : _BEST_STREAK + 2] = progress[_STREAK : _STREAK + 2]
            earned |= NEW_BEST_STREAK
    return earned


def mark_clean(progress: bytearray, state: bytearray) -> None:
    """Note that the review found no gamble. Only a won, fresh deal earns the mark."""
    if table.result(state) == WON and state[layout.MODE] & layout.IS_FRESH:
        progress[_record(table.dive(state)) + _IS_CLEAN] = 1


def _record(dive: int) -> int:
    return _RECORDS + (dive - 1) * _RECORD_SIZE


def _count(progress: bytearray, at: int) -> int:
    return min(progress[at] << 8 | progress[at + 1], _MAX_COUNT)


def _add_one(progress: bytearray, at: int) -> None:
    count = min(_count(progress, at) + 1, _MAX_COUNT)
    progress[at] = count >> 8
    progress[at + 1] = count & 0xFF
