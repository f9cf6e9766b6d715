"""What the screens after a fault ask of the main loop. Only the type checker reads this."""

from typing import Protocol

from core.stage import Stage
from firmware.ports import Hardware

class Running(Protocol):
    hardware: Hardware
    stage: Stage
    crashed: bool
    rescues: int

    def show(self) -> None: ...
