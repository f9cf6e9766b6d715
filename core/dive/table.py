"""Reads a dive's state, or an event's snapshot of it. Slots count from 0."""

from __future__ import annotations

from core.dive import layout
from core.dive.names import FIRST_ROSTER, GAP, HELD, NO_SLOT, PLAYING, SCRIPTS, WORM


def dive(state: bytearray) -> int:
    return state[layout.DIVE]


def is_descent(state: bytearray) -> bool:
    return state[layout.DIVE] >= FIRST_ROSTER


def result(state: bytearray) -> int:
    return state[layout.RESULT]


def cycle(state: bytearray) -> int:
    return state[layout.CYCLE]


def beat(state: bytearray) -> int:
    """Return the beat about to be played, from 1; once the dive is over, the last one played."""
    return state[layout.BEAT]


def beats_played(state: bytearray) -> int:
    return state[layout.BEATS_PLAYED]


def trace(state: bytearray) -> int:
    """Return how many cycles the dive allows."""
    return state[layout.TRACE]


def ram(state: bytearray) -> int:
    return state[layout.RAM] + state[layout.RAM_BROUGHT]


def can_bank(state: bytearray) -> bool:
    """Where RAM buys something, dithering must not farm it: one a cycle, or one a row."""
    return not state[layout.RAM if is_descent(state) else layout.HAS_BANKED]


def width(state: bytearray) -> int:
    """Return how many slots the row has, gaps included."""
    return state[layout.WIDTH]


def rule(state: bytearray) -> int:
    return state[layout.RULE]


def has_power(state: bytearray, power: int) -> bool:
    return bool(state[layout.POWERS] >> power & 1)


def hand(state: bytearray) -> list[tuple[int, int]]:
    """Return each script that the player owns, with its place, in order of script."""
    return [
        (script, place)
        for script in range(SCRIPTS)
        for place in range(HELD + 1)
        for _ in range(state[layout.HAND + place * SCRIPTS + script])
    ]


def card_at(slot: int) -> int:
    """Return the offset of a slot's record."""
    return layout.CARDS + slot * layout.CARD_SIZE


def is_alive(state: bytearray, slot: int) -> bool:
    """Tell whether a card lies there. Slots off either end of the row are empty."""
    return 0 <= slot < state[layout.WIDTH] and bool(
        state[layout.CARDS + slot * layout.CARD_SIZE] & layout.IS_ALIVE
    )


def living(state: bytearray, mark: int = layout.IS_ALIVE) -> list[int]:
    """Return the slots of the living cards, or of those that bear `mark`, from the left."""
    return [
        slot
        for slot in range(state[layout.WIDTH])
        if state[layout.CARDS + slot * layout.CARD_SIZE] & mark
    ]


def is_sideways(state: bytearray, slot: int) -> bool:
    return bool(state[layout.CARDS + slot * layout.CARD_SIZE] & layout.IS_SIDEWAYS)


def is_alerted(state: bytearray, slot: int) -> bool:
    return bool(state[card_at(slot)] & layout.IS_ALERTED)


def cast_age(state: bytearray, slot: int) -> int:
    """Return the age of the cast on a card, or 0 if there is none."""
    return state[card_at(slot) + layout.CAST_AGE]


def cast_verb(state: bytearray, slot: int) -> int:
    return state[card_at(slot) + layout.CAST_VERB]


def cast_payment(state: bytearray, slot: int) -> int:
    return state[card_at(slot) + layout.CAST_PAYMENT]


def scanned_slot(state: bytearray) -> int:
    """Return the living card that the last move has scanned, or NO_SLOT."""
    slot = state[layout.SCANNED_SLOT]
    return slot if state[layout.SCANNED_FACE] and is_alive(state, slot) else NO_SLOT


def face(state: bytearray, slot: int) -> int:
    """Return a card's kind if the player may see it now, else 0."""
    if state[layout.RESULT] != PLAYING:
        return kind(state, slot)
    if state[layout.SCANNED_FACE] and slot == scanned_slot(state):
        return state[layout.SCANNED_FACE]
    return WORM if state[layout.CARDS + slot * layout.CARD_SIZE] & layout.HAS_LEAPT else GAP


def kind(state: bytearray, slot: int) -> int:
    """Return the secret: a card's kind, or GAP."""
    return killed_kind(state, slot) if is_alive(state, slot) else GAP


def killed_kind(state: bytearray, slot: int) -> int:
    """Return the secret even of a gap: the kind that lay there."""
    return state[layout.ROW + (state[layout.CARDS + slot * layout.CARD_SIZE] & layout.ORIGIN)]


def dealt_kind(state: bytearray, slot: int) -> int:
    return state[layout.ROW + slot]


def cause(state: bytearray) -> int:
    return state[layout.CAUSE]


def flipped_slot(state: bytearray) -> int:
    return state[layout.FLIPPED_SLOT]


def culprit_slot(state: bytearray) -> int:
    """Return the slot that set the flip off, or NO_SLOT."""
    return state[layout.CULPRIT_SLOT]
