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

# Positions are kept in several small dicts, since a long search leaves no gap for a large one.
_SHELVES: Final = 7
_SHELF_SIZE: Final = 12


class Belief:
    """Answers the rules' questions for a set of rows, and splits the set where they disagree."""

    def __init__(self, masks: list[int]) -> None:
        """`masks[origin * KINDS + kind]` is the rows that deal that kind to that slot."""
        self._masks = masks
        self._rows = 0
        self._set_aside: list[int] = []

    def outcomes(self, before: bytearray, rows: int, move: int) -> Iterator[Outcome]:
        """Play a move once for each part of `rows` that the rules treat differently."""
        parts = [rows] if rows else []
        while parts:
            self._rows = parts.pop()
            self._set_aside = parts
            after = bytearray(before)
            events = rules.next_beat(after, self._holds).play(move)
            yield self._rows, after, events

    def doomed(self, before: bytearray, rows: int, move: int, log: bytes = b"") -> Iterator[int]:
        """Narrow `rows` to those in which no play after `move` escapes a flip.

        It yields the rows not yet saved after every beat that it tries; the last is the answer.
        The moves of the `log` are tried first, since a player's own way out is the likeliest.
        """
        shelves: list[dict[bytes, int]] = [{} for _ in range(_SHELVES)]
        # Each entry: a table, the rows that reach it, those of them that must act now, its moves.
        untried = [(before, rows, 0, [move])]
        while rows and untried:
            position, reaching, urgent, choices = untried.pop()
            if not reaching & rows:
                continue
            choice = choices.pop()
            # What flips on this beat flips alike after any cast, recycle or stall.
            is_idle = moves.verb(choice) not in (names.HIBERNATE, names.MOVE, names.UPGRADE)
            deeper = []
            for part, after, _ in self.outcomes(
                position, reaching & rows & ~(urgent if is_idle else 0), choice
            ):
                if table.result(after) == names.EXECUTED:
                    urgent |= part if is_idle else 0
                elif escapes := _escapes(after):
                    at = 2 * table.beats_played(after)
                    if (logged := int.from_bytes(log[at : at + 2], "big")) in escapes:
                        escapes.remove(logged)
                        escapes.append(logged)
                    key = bytes(after[layout.POSITION : layout.ROW])
                    tried = shelves[sum(key) % _SHELVES]
                    known = tried.get(key, 0)
                    if len(tried) == _SHELF_SIZE:
                        tried.clear()
                    tried[key] = part | known
                    deeper.append((after, part & ~known, 0, escapes))
                else:
                    rows ^= part
                yield rows
            if choices:
                untried.append((position, reaching, urgent, choices))
            untried += deeper

    def _holds(self, state: bytearray, slot: int, kind: int) -> bool:
        origin = state[table.card_at(slot)] & layout.ORIGIN
        agreeing = self._rows & self._masks[origin * names.KINDS + kind]
        if agreeing and agreeing != self._rows:
            self._set_aside.append(self._rows ^ agreeing)
            self._rows = agreeing
        return bool(agreeing)


def _escapes(state: bytearray) -> list[int]:
    """Return the moves to try against a threat, the likeliest last. With no threat, none."""
    living = table.living(state)
    casts = [slot for slot in living if table.cast_age(state, slot)]
    alerted = table.living(state, layout.IS_ALERTED)
    jammed = table.living(state, layout.IS_SIDEWAYS)
    if not (casts or alerted or jammed):
        return []
    # Where a jam ends gently, a cast that waits for red can only be of help to another cast.
    can_cast_help = casts or not table.has_power(state, names.GENTLE_JAM)
    covers: list[int] = []
    waits: list[int] = []
    others: list[int] = []
    for move in moves.legal(state):
        verb, slot = moves.verb(move), moves.slot(move)
        # Recycling a script is never worse than a scan, or than a second jam on one card.
        if verb == names.SCAN or (verb == names.HIBERNATE and slot in jammed):
            continue
        if verb in (names.BREACH, names.SILENT) and not can_cast_help:
            continue
        if verb == names.HIBERNATE and (slot in alerted or table.cast_age(state, slot) == 1):
            covers.append(move)
        elif verb in (names.RECYCLE, names.STALL):
            waits.append(move)
        else:
            others.append(move)
    escapes = covers + waits + others
    escapes.reverse()
    return escapes
