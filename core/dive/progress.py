"""What outlasts a dive: which are open, the lessons seen, the records and the endless streak."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.dive import deal, finding, layout, modes, table
from core.dive.modes import AS_ENDLESS
from core.dive.names import PLAYING, WON

if TYPE_CHECKING:
    from collections.abc import Callable

# What a dive can earn.
NEW_RECORD: Final = 1
OPENED_NEXT: Final = 2
NEW_BEST_STREAK: Final = 4
OPENED_DESCENT: Final = 8

LESSONS: Final = 64
MOST_DIVES: Final = 13  # whose records fit
OPENS_DESCENT: Final = 3  # the dive to win first

_WON_IN_TURN: Final = 0  # how many dives, from the first, were won one after another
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
    return _highest_won(progress) >= OPENS_DESCENT


def unlocked(progress: bytearray) -> int:
    """Return the highest dive that is open."""
    return min(_highest_won(progress) + 1, last_dive())


def next_in_turn(progress: bytearray) -> int:
    """Return the dive to play next. It is below the highest if a link has led past it."""
    return min(progress[_WON_IN_TURN] + 1, last_dive())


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


def deal_endless(progress: bytearray, state: bytearray, entropy: bytes) -> None:
    deal.fresh(state, endless_dive(progress), entropy, True)


def finish(progress: bytearray, state: bytearray) -> None:
    """Count a finished dive of the player's own, once, and its clean mark when it is reviewed."""
    if not _is_to_be_counted(state):
        return
    if not state[layout.MODE] & layout.IS_COUNTED:
        state[layout.MODE] |= layout.IS_COUNTED
        if table.result(state) == WON:
            state[layout.EARNED] = _count_win(progress, state)
        else:
            _add_one(progress, _record(table.dive(state)) + _LOSSES)
    if _is_fresh_win(state) and finding.is_clean(state):
        progress[_record(table.dive(state)) + _IS_CLEAN] = 1


def take(progress: bytearray, state: bytearray, entropy: Callable[[], bytes]) -> bytearray:
    """Return a finished dive, counted, and leave in its place an endless run's next, or none."""
    finish(progress, state)
    played = bytearray(state)
    deal.clear(state)
    if modes.is_endless(played) and table.result(played) == WON:
        deal_endless(progress, state, entropy())
    return played


def awaits_review(progress: bytearray, state: bytearray) -> bool:
    """Tell whether a dive may yet earn its clean mark. If so, nothing may replace it."""
    return (
        _is_to_be_counted(state)
        and _is_fresh_win(state)
        and not (finding.is_made(state) or has_clean_mark(progress, table.dive(state)))
    )


def has_earned(state: bytearray, flag: int) -> bool:
    return bool(state[layout.EARNED] & flag)


def _is_to_be_counted(state: bytearray) -> bool:
    return (
        table.result(state) > PLAYING
        and modes.played_as(state) <= AS_ENDLESS
        and 0 < table.dive(state) <= last_dive()
    )


def _is_fresh_win(state: bytearray) -> bool:
    return table.result(state) == WON and bool(state[layout.MODE] & layout.IS_FRESH)


def _count_win(progress: bytearray, state: bytearray) -> int:
    dive = table.dive(state)
    highest = _highest_won(progress)
    _add_one(progress, _record(dive) + _WINS)
    if dive == progress[_WON_IN_TURN] + 1:
        progress[_WON_IN_TURN] = dive
    earned = OPENED_NEXT * (highest < dive < last_dive())
    earned |= OPENED_DESCENT * (highest < OPENS_DESCENT <= dive)
    if _is_fresh_win(state) and not 0 < best_cycles(progress, dive) <= table.cycle(state):
        progress[_record(dive) + _BEST_CYCLES] = table.cycle(state)
        earned |= NEW_RECORD
    if modes.is_endless(state):
        progress[_ENDLESS_STEP] = dive % last_dive()
        _add_one(progress, _STREAK)
        if streak(progress) > best_streak(progress):
            layout.put_word(progress, _BEST_STREAK, streak(progress))
            earned |= NEW_BEST_STREAK
    return earned


def _highest_won(progress: bytearray) -> int:
    dive = last_dive()
    while dive > progress[_WON_IN_TURN] and not wins(progress, dive):
        dive -= 1
    return dive


def _record(dive: int) -> int:
    return _RECORDS + (dive - 1) * _RECORD_SIZE


def _count(progress: bytearray, at: int) -> int:
    return min(layout.word(progress, at), _MAX_COUNT)


def _add_one(progress: bytearray, at: int) -> None:
    layout.put_word(progress, at, min(_count(progress, at) + 1, _MAX_COUNT))
