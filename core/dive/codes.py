"""Deal codes: four symbols that name a row of a dive without giving it away.

A code is a number from 1 to COUNT. Players share codes, so the row that each one names is fixed.
"""

from __future__ import annotations

from typing import Final

ALPHABET: Final = "12345678"
LENGTH: Final = 4
COUNT: Final = 4096
_SYMBOL_BITS: Final = 3


def text(dive: int, code: int) -> str:
    """Return a code as the player sees it, such as `3-5172`."""
    return f"{dive}-{spell(code, LENGTH)}"


def spell(code: int, length: int) -> str:
    symbols = ""
    for place in range(length):
        symbols = ALPHABET[(code - 1 >> place * _SYMBOL_BITS) % len(ALPHABET)] + symbols
    return symbols


def parse(symbols: str) -> int:
    """Return the code that symbols of the ALPHABET spell."""
    number = 0
    for symbol in symbols:
        number = number << _SYMBOL_BITS | ALPHABET.index(symbol)
    return number + 1


def scramble(dive: int, code: int) -> int:
    """Map the codes one to one onto 0 to COUNT - 1, so that like codes name unlike rows."""
    number = code
    for multiplier in (1597, 2731, 3469, 859):
        number = (number * multiplier + dive * 389) % COUNT
        number ^= number >> 5
    return number
