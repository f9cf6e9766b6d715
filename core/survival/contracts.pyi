"""What `rules` asks of the modules that play moves. Only the type checker reads this."""

from typing import Protocol

from core.survival.mechanics.checks import Check
from core.survival.state.campaign import Campaign

class MoveRules(Protocol):
    """A module that plays one group of actions."""

    def refusal(self, game: Campaign, action: int, arg: int, /) -> int:
        """Say why a move cannot be made, AP aside, or return 0."""

    def play(self, game: Campaign, action: int, arg: int, /) -> None:
        """Make a move that is not refused, or open its check."""

class CheckRules(Protocol):
    """A module that opens checks."""

    def conclude(self, game: Campaign, check: Check, /) -> None:
        """Pay for a check that has been rolled, and apply its result."""

class PhaseRules(Protocol):
    """A module that owns a phase with a single kind of move."""

    def answer(self, game: Campaign, arg: int, /) -> None:
        """Take the move that the phase waits for."""
