"""Plays the rules on every row that is still possible, all at once.

A set of rows is an integer with a bit for each. Such integers outgrow a board's small ones and
allocate, so a board does this only in a review, after the dive.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.dive import layout, moves, names, rules, table

if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.dive.beat import Event

    Outcome = tuple[int, bytearray, list[Event]]  # the rows, their table after, what was seen

_MAX_REMEMBERED: Final = 48  # positions, so that a long search keeps little heap


class Belief:
    """Answers the rules' questions for a set of rows, and splits the set where they disagree."""

    def __init__(self, masks: list[int]) -> None:
        """`masks[origin * KINDS + kind]` is the rows that deal that kind to that slot."""
        self._masks = masks
        self._rows = 0
        self._set_aside: list[int] = []

    def outcomes(self, before: bytearray, rows: int, move: int) -> Iterator[Outcome]:
        """Play a move once for each part of `rows` that the rules treat differently."""
        parts = [rows]
        while parts:
            self._rows = parts.pop()
            self._set_aside = parts
            after = bytearray(before)
            events = rules.next_beat(after, self._holds).play(move)
            yield self._rows, after, events

    def doomed(self, before: bytearray, rows: int, move: int) -> Iterator[int]:
        """Narrow `rows` to those in which no play after `move` escapes a flip.

        It yields the rows not yet saved after every beat that it tries; the last is the answer.
        """
        tried: dict[bytes, int] = {}
        untried = [(before, rows, [move])]
        while rows and untried:
            position, reaching, choices = untried[-1]
            if not (choices and reaching & rows):
                untried.pop()
                continue
            for part, after, _ in self.outcomes(position, reaching & rows, choices.pop()):
                if table.result(after) != names.EXECUTED:
                    escapes = _escapes(after)
                    key = bytes(after[layout.POSITION : layout.ROW])
                    known = tried.get(key, 0)
                    if not escapes:
                        rows ^= part
                    elif part | known != known:
                        if len(tried) == _MAX_REMEMBERED:
                            tried.clear()
                        tried[key] = part | known
                        untried.append((after, part, escapes))
                yield rows

    def _holds(self, state: bytearray, slot: int, kind: int) -> bool:
        origin = state[table.card_at(slot)] & layout.ORIGIN
        agreeing = self._rows & self._masks[origin * names.KINDS + kind]
        if agreeing and agreeing != self._rows:
            self._set_aside.append(self._rows ^ agreeing)
            self._rows = agreeing
        return bool(agreeing)


def _escapes(state: bytearray) -> list[int]:
    """Return the moves to try against a threat, the likeliest last. With no threat, none."""
    exposed = table.living(state, layout.IS_ALERTED) + [
        slot for slot in table.living(state) if table.cast_age(state, slot)
    ]
    if not (exposed or table.living(state, layout.IS_SIDEWAYS)):
        return []
    others: list[int] = []
    waits: list[int] = []
    covers: list[int] = []
    for move in moves.legal(state):
        verb = moves.verb(move)
        if verb == names.HIBERNATE and moves.slot(move) in exposed:
            covers.append(move)
        elif verb in (names.RECYCLE, names.STALL):
            waits.insert(0, move)
        elif verb != names.SCAN:  # a scan saves no row that recycling SCAN would lose
            others.append(move)
    return others + waits + covers
