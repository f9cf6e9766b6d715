"""What the code that enters moves by buttons needs of a player."""

from typing import Protocol

from core.stage import Stage


class Hands(Protocol):
    """Anything that can press a stage's buttons. If it has `wait()`, that runs the animations."""

    @property
    def stage(self) -> Stage: ...

    def press(self, button: int) -> object: ...
