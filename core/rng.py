"""The game's own random generator: one seed gives one game on every interpreter.

The state is four bytes inside a game's state buffer, so it is saved with the game. It is a
32-bit xorshift, worked in two halves because a board allocates for integers from 2^30 up.
"""

from __future__ import annotations

from binascii import crc32
from typing import Final

SIZE: Final = 4
_HALF: Final = 0x10000
_HALF_MASK: Final = _HALF - 1


def seed(state: bytearray, at: int, entropy: bytes) -> None:
    """Start the generator at `state[at:]` from any bytes."""
    # A CRC and a xorshift are both linear, so alone they would give related seeds related games.
    mixed = crc32(entropy) * 0x2C1B3C6D >> 12
    mixed = ((mixed ^ mixed >> 15) * 0x297A2D39 >> 16) & 0xFFFFFFFF
    state[at : at + SIZE] = (mixed or 1).to_bytes(SIZE, "big")


def below(state: bytearray, at: int, limit: int) -> int:
    """Return one of 0 to `limit` - 1, each as likely as the next. `limit` is at most 65,536."""
    high = state[at] << 8 | state[at + 1]
    low = state[at + 2] << 8 | state[at + 3]
    while True:
        high ^= (high & 7) << 13 | low >> 3  # x ^= x << 13
        low ^= (low & 7) << 13
        low ^= high >> 1  # x ^= x >> 17
        high ^= (high & 0x7FF) << 5 | low >> 11  # x ^= x << 5
        low ^= (low & 0x7FF) << 5
        value = (high + low) & _HALF_MASK
        # The last, partial run of `limit` values would favour the small ones.
        if value < _HALF - _HALF % limit:
            break
    state[at] = high >> 8
    state[at + 1] = high & 0xFF
    state[at + 2] = low >> 8
    state[at + 3] = low & 0xFF
    return value % limit


def shuffle(state: bytearray, at: int, cards: bytearray) -> None:
    """Put `cards` in a random order, in place."""
    for last in range(len(cards) - 1, 0, -1):
        other = below(state, at, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
