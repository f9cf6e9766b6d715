"""Cards, and the Draw Deck.

A card is its value times four plus its suit, and 0 is no card. The deck is kept as the set of
cards left in it, and a draw picks one of those at random. That is the same as turning the top of
a shuffled deck, and it makes the odds a matter of counting.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import rng
from core.survival.terms import effects
from core.survival.terms.sizes import GENERATOR_AT, HAND_SIZE, RANKS

if TYPE_CHECKING:
    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Survivor

LOWEST: Final = 2
JACK: Final = 11
ACE: Final = 14
FIRST: Final = LOWEST << 2
DECK_SIZE: Final = 52
_ALL_SUITS: Final = 15
_SUITS_IN = b"\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4"


def value(card: int) -> int:
    """Return 2 to 10, or 11 to 14 for J, Q, K, A."""
    return card >> 2


def suit(card: int) -> int:
    """Return the suit, which is also the number of its domain."""
    return card & 3


def intensity(card: int) -> int:
    """Return half the value, rounded up."""
    return (card >> 2) + 1 >> 1


def worth(survivor: Survivor, card: int) -> int:
    """Return what a survivor's Focus card adds to a check."""
    return card and max(intensity(card), survivor.effects[effects.LEAST_CARD])


def is_face(card: int) -> bool:
    """Say whether a card is a J, Q, K or A."""
    return card >> 2 >= JACK


def pick(table: Table, limit: int) -> int:
    """Return a random number below `limit`."""
    return rng.below(table.section, GENERATOR_AT, limit)


def draw(table: Table) -> int:
    """Take a card. Taking the last reshuffles the discards, so there are always odds to show."""
    deck = table.deck
    skip = rng.below(table.section, GENERATOR_AT, table.cards_left)
    rank = 0
    while skip >= _SUITS_IN[deck[rank]]:
        skip -= _SUITS_IN[deck[rank]]
        rank += 1
    suits = deck[rank]
    for _ in range(skip):
        suits &= suits - 1
    suit_bit = suits & -suits
    deck[rank] ^= suit_bit
    card = FIRST + rank * 4 + _SUITS_IN[suit_bit - 1]
    table.cards_left -= 1
    if not table.cards_left:
        reshuffle(table, card)
    return card


def reshuffle(table: Table, in_play: int = 0) -> None:
    """Put back every card but the Focus in hand and the one `in_play`."""
    table.deck[:] = bytes((_ALL_SUITS,)) * RANKS
    held = [in_play]
    for survivor in table.survivors:
        held += list(survivor.hand)
    left = DECK_SIZE
    for card in held:
        if card:
            table.deck[value(card) - LOWEST] ^= 1 << suit(card)
            left -= 1
    table.cards_left = left


def at_least(table: Table, least: int) -> int:
    """Return how many of the cards left have this value or more."""
    return sum([_SUITS_IN[suits] for suits in table.deck[least - LOWEST :]])


def draw_focus(table: Table, survivor: Survivor, count: int) -> None:
    """Add cards to a survivor's Focus, as far as the hand has room."""
    for slot in range(HAND_SIZE):
        if count > 0 and not survivor.hand[slot]:
            survivor.hand[slot] = draw(table)
            count -= 1
