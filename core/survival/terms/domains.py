"""The four Domains, which are also the numbers of the suits that stand for them."""

from typing import Final

COMBAT: Final = 0
FINESSE: Final = 1
RESILIENCE: Final = 2
KNOWLEDGE: Final = 3

DOMAINS: Final = 4
