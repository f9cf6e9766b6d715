"""Finds the first move of a finished dive that was a gamble or a mistake, a little at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.dive import layout, pace, replay, rules, table
from core.dive.belief import Belief
from core.dive.finding import CLEAN, DAMAGED, GAMBLE, MISTAKE, TOO_SLOW
from core.dive.lawful import Lawful
from core.dive.names import EXECUTED, KINDS, MAX_SLOTS, PLAYING

if TYPE_CHECKING:
    from collections.abc import Iterator

_BEATS_A_STEP: Final = 4
_ROWS_A_BEAT: Final = 6  # that are dealt in the time of one
_LONGEST_FUSE: Final = 6  # moves: nothing that dooms a row takes longer to flip a card


class Review:
    """Call `step` until it returns True, then read `verdict`.

    Unless that is CLEAN, `index` is the move, from 0, and it was fatal in `doomed` of the
    `possible` rows. While the review runs, `index` tells how far it has come.
    After a death, `fatal` is the move, from 1, that left no escape in the row that was dealt.
    """

    def __init__(self, state: bytearray) -> None:
        self.verdict = CLEAN
        self.index = 0
        self.doomed = 0
        self.possible = 0
        self.fatal = 0
        self._work = self._examine(bytearray(state))

    def step(self) -> bool:
        for _ in range(_BEATS_A_STEP):
            try:
                next(self._work)
            except StopIteration:
                return True
        return False

    def _examine(self, state: bytearray) -> Iterator[None]:
        yield from self._find_fault(state)
        if table.result(state) == EXECUTED and self.verdict != DAMAGED:
            yield from self._find_fatal(state)

    def _find_fatal(self, state: bytearray) -> Iterator[None]:
        masks = [0] * (MAX_SLOTS * KINDS)
        _add_row(masks, state[layout.ROW : layout.ROW + MAX_SLOTS], 1)
        belief = Belief(masks)
        actual = replay.opening(state)[: layout.TABLE_SIZE]
        while move := replay.next_move(state, actual):
            played = table.beats_played(actual) + 1
            doomed = 0
            if played + _LONGEST_FUSE > table.beats_played(state):
                for doomed in belief.doomed(actual, 1, move):  # noqa: B007 - the last is the answer
                    yield
            if doomed:
                self.fatal = played
                return
            rules.next_beat(actual, rules.dealt_card_is).play(move)
            yield

    def _find_fault(self, state: bytearray) -> Iterator[None]:
        """Follow the dive as its player saw it, pausing after each beat that is tried."""
        masks = [0] * (MAX_SLOTS * KINDS)
        yield from _add_lawful_rows(masks, table.dive(state))
        belief = Belief(masks)
        rows = sum(masks[:KINDS])
        log = bytes(state[layout.LOG : layout.DOOMED])
        actual = replay.opening(state)[: layout.TABLE_SIZE]
        while move := replay.next_move(state, actual):
            self.index = table.beats_played(actual)
            doomed = 0
            for doomed in belief.doomed(actual, rows, move, log):  # noqa: B007 - as above
                yield
            if doomed:
                self.verdict = MISTAKE if doomed == rows else GAMBLE
                self.doomed = bin(doomed).count("1")
                self.possible = bin(rows).count("1")
                return
            for rows in _follow(belief, actual, rows, move):  # noqa: B007, B020 - as above
                yield
            if pace.fewest_beats(actual) > pace.beats_left(actual):
                self.verdict = TOO_SLOW
                return
        if not replay.has_led_to(actual, state):
            self.verdict = DAMAGED


def _follow(belief: Belief, actual: bytearray, rows: int, move: int) -> Iterator[int]:
    """Play a move, and narrow `rows` to those that would have shown the same.

    It stands apart so that its events are garbage before the next move's search needs the heap.
    """
    before = bytearray(actual)
    seen = [each.sight() for each in rules.next_beat(actual, rules.dealt_card_is).play(move)]
    if table.result(actual) == PLAYING:
        alike = 0
        for part, _, events in belief.outcomes(before, rows, move):
            if [each.sight() for each in events] == seen:
                alike |= part
            yield alike


def _add_lawful_rows(masks: list[int], dive: int) -> Iterator[None]:
    lawful = Lawful(dive)
    for at, rank in enumerate(lawful.ranks()):
        _add_row(masks, lawful.row(rank), 1 << at)
        if not at % _ROWS_A_BEAT:
            yield


def _add_row(masks: list[int], row: bytes | bytearray, bit: int) -> None:
    """Put a row into the set of each slot and kind that it deals."""
    for origin, kind in enumerate(row):
        masks[origin * KINDS + kind] |= bit
