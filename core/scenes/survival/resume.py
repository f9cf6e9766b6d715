"""The way into a campaign: solo, with a party, or by way of an open terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes
from core.gfx.canvas import PAGE
from core.stage import Scene
from core.survival import migration
from core.survival.state import campaign, legacy
from core.survival.state.campaign import EDITION_AT, SEATS_AT
from core.survival.terms import modes

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage


class Resume(Scene):
    """Continues the saved campaign. Given a mode, or with none saved, it starts a new one.

    A terminal's dive comes first, until the player has left its ending (`jacked_out`). A new
    campaign with no `start` asks for one, if there is a choice.
    """

    def __init__(
        self,
        stage: Stage,
        mode: int | None = None,
        seats: int = 1,
        jacked_out: bool = False,
        start: int = -1,
    ) -> None:
        super().__init__(stage)
        if mode is None and not stage.save.campaign[0]:
            mode = modes.STANDARD
        if mode is None and not stage.save.campaign[EDITION_AT]:
            migration.apply(campaign.Campaign(stage.save.campaign))
        self._mode, self._start = mode, max(0, start)
        self._seats = stage.save.campaign[SEATS_AT] if mode is None else seats
        stage.after(1)
        if mode is None and not jacked_out and any(stage.save.terminal):
            stage.switch(scenes.DiveResume, stage.save.terminal)
        elif mode is not None and start < 0 and legacy.has_starts(stage.save.scores):
            stage.switch(scenes.Starts, mode, seats)

    def tick(self) -> None:
        session = scenes.Session if self._seats == 1 else scenes.PartySession
        self.stage.switch(session, self._mode, self._seats, self._start)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(assets.blob("survival.night"), 0, PAGE)
