"""What a screen asks of the scene under it. Only the type checker reads this."""

from typing import Protocol

from core.scenes.survival.parts.row import Row
from core.survival.mechanics.checks import Check
from core.survival.state.campaign import Campaign
from core.survival.state.forecast import Forecast
from core.survival.state.survivor import Event

class Session(Protocol):
    """The class of that name in session.py, where each member is explained."""

    game: Campaign
    untold: list[Event]
    visiting: int
    arriving: bool
    chosen: tuple[int | str, int] | None
    door: tuple[str, int] | None
    introduced: int

    def forecast(self, action: int, arg: int = 0) -> Forecast: ...
    def forecast_check(self, check: Check) -> Forecast: ...
    def play(self, action: int, arg: int = 0) -> None: ...
    def interrupt(self) -> bool: ...
    def turn(self) -> str: ...
    def whose(self, seat: int, brief: bool = False) -> str: ...
    def extra_rows(self) -> list[Row]: ...
