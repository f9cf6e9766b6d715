"""The way into a campaign, by way of a terminal's dive if one is open."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import modules
from core.scenes.survival.loading import Loading

if TYPE_CHECKING:
    from core.stage import Stage

_PARTS: Final = (
    "survival.state",
    "survival.checks",
    "survival.rules",
    "scenes.survival.narration",
    "scenes.survival.panel",
    "scenes.survival.session",
)


def _unfinished_dive(terminal: bytearray) -> int:
    from core.dive import names, table

    return table.dive(terminal) if table.result(terminal) < names.WON else 0


class Resume(Loading):
    """Continues the saved campaign or, given a mode, starts a new one."""

    def __init__(self, stage: Stage, mode: int | None = None, seats: int = 1) -> None:
        super().__init__(stage, _PARTS)
        self._mode = mode
        self._seats = seats
        if mode is None and any(stage.save.terminal):
            loaded = modules.mark()
            dive = _unfinished_dive(stage.save.terminal)
            modules.unload_since(loaded)
            if dive:
                stage.switch("dive.terminal", dive)

    def enter(self) -> None:
        from core.survival.state import Campaign

        seats = Campaign(self.stage.save.campaign).seats if self._mode is None else self._seats
        session = "survival.session" if seats == 1 else "survival.party.session"
        self.stage.open(session, self._mode, seats)


SCENE = Resume
