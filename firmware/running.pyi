"""What the crash screen asks of the main loop. Only the type checker reads this."""

from typing import Protocol

from core.stage import Stage
from firmware.panel import Panel
from firmware.ports import Hardware

class Running(Protocol):
    hardware: Hardware
    panel: Panel
    stage: Stage

    def show(self) -> None: ...
