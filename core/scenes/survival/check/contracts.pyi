"""What `view` reads from the check screen. Only the type checker reads this."""

from typing import Protocol

from core.scenes.survival.check.stops import Stop
from core.survival.mechanics.checks import Check
from core.survival.state.forecast import Forecast

class Shown(Protocol):
    check: Check
    ticked: Forecast
    sure: Forecast | None
    matching: list[int]
    title: str
    ledger: str
    extra: str
    stops: list[Stop]
    cursor: int

    def is_proposed(self) -> bool: ...
