"""The way into a campaign, by way of a terminal's dive if one is open."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.scenes.survival.loading import Loading
from core.survival.state import SEATS_AT

if TYPE_CHECKING:
    from core.stage import Stage

_PARTS: Final = (
    "survival.state",
    "survival.checks",
    "survival.rules",
    "scenes.survival.narration",
    "scenes.survival.panel",
)


class Resume(Loading):
    """Continues the saved campaign or, given a mode, starts a new one.

    A terminal's dive comes first, until the player has left its ending (`jacked_out`).
    """

    def __init__(
        self, stage: Stage, mode: int | None = None, seats: int = 1, jacked_out: bool = False
    ) -> None:
        super().__init__(stage, _PARTS)
        self._mode = mode
        self._seats = seats
        if mode is None and not jacked_out and any(stage.save.terminal):
            stage.switch("dive.resume", stage.save.terminal)

    def enter(self) -> None:
        seats = self.stage.save.campaign[SEATS_AT] if self._mode is None else self._seats
        session = "survival.session" if seats == 1 else "survival.party.session"
        self.stage.open(session, self._mode, seats)


SCENE = Resume
