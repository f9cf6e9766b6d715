"""The Base and its gateway."""

from typing import Final

BASE: Final = 0  # the first row of upgrades.toml

GATE_SHUT: Final = 0
GATE_OPEN: Final = 1
GATE_SPENT: Final = 2
