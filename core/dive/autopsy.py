"""The whole cause of a death: the table knows what set a card off, and the log what led to it."""

from __future__ import annotations

from core.dive import moves, names, replay, table


def cause(state: bytearray) -> int:
    """Return one of the causes in `names`, for a dive that was EXECUTED."""
    trigger = table.cause(state)
    slot, culprit = table.flipped_slot(state), table.culprit_slot(state)
    played = table.beats_played(state)
    last = replay.move_at(state, played - 1)
    if trigger >= names.BY_WORM:  # no jam would have helped
        return trigger
    if trigger == names.BY_PIN and slot not in _swapped(last):
        return names.BY_SLIDE
    if trigger == names.BY_TICK and culprit != names.NO_SLOT:
        return names.BY_SHREDDER
    # If one of these lay upright, a shredder did it: nothing else ends a jam before its time.
    jammed = _jammed(state, range(played - table.beat(state), played))
    if trigger == names.BY_CHAIN and culprit in jammed:
        return names.BY_TORN_WIRE
    if trigger == names.BY_SENTRY and table.rule(state) == names.RELAY:
        return names.BY_RELAY
    if slot not in jammed or trigger in (names.BY_JAM, names.BY_MUTEX):
        return trigger
    if trigger == names.BY_TICK:
        return names.BY_TORN_COVER
    if trigger == names.BY_SENTRY:
        return names.BY_TORN_SENTRY
    if trigger == names.BY_PIN:
        return names.BY_TORN_PIN
    would_have_held = trigger == names.BY_ECHO or table.has_power(state, names.SHIELD)
    return names.BY_TORN_SHIELD if would_have_held else trigger


def _jammed(state: bytearray, indexes: range) -> list[int]:
    """Return where the cards lie that these logged moves jammed."""
    slots: list[int] = []
    for index in indexes:
        if (
            table.rule(state)
            and index
            and moves.verb(replay.move_at(state, index - 1)) == names.FAST
        ):
            slots = []  # its kill may have moved them, and the log does not say where
            continue
        move = replay.move_at(state, index)
        pair = _swapped(move)
        slots = [sum(pair) - slot if slot in pair else slot for slot in slots]
        if moves.verb(move) == names.HIBERNATE:
            slots.append(moves.slot(move))
    return slots


def _swapped(move: int) -> tuple[int, ...]:
    return (moves.slot(move), moves.slot(move) + 1) if moves.verb(move) == names.MOVE else ()
