"""What `rules` asks of the modules that own moves. Only the type checker reads this."""

from typing import Protocol

from core.survival.mechanics.checks import Challenge
from core.survival.state.campaign import Campaign
from core.survival.state.forecast import Forecast, Outcome

class Judge(Protocol):
    def refusal(self, game: Campaign, action: int, arg: int, /) -> int:
        """Say why a move cannot be made, the actor's AP aside, or return 0."""

class Challenger(Protocol):
    def challenge(self, game: Campaign, action: int, arg: int, /) -> Challenge | None:
        """Return the check that a move takes, if any."""

class Seer(Protocol):
    def foresee(self, game: Campaign, forecast: Forecast, /) -> None:
        """Add to a forecast that has its AP and its check. Change nothing, read nothing hidden."""

class Player(Protocol):
    def play(self, game: Campaign, forecast: Forecast, outcome: Outcome, /) -> None:
        """Make a move whose price has been paid, and whose check has come to `outcome`."""

class Owner(Judge, Seer, Player, Protocol):
    """A module that does all three for its group of actions."""

class PhaseRules(Protocol):
    """A module that owns a phase with a single kind of move, which has no price."""

    def answer(self, game: Campaign, arg: int, /) -> None:
        """Take the move that the phase waits for."""
