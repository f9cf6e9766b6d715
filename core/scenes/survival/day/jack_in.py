"""States the stakes of a terminal before the survivor jacks in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.dive import progress
from core.scenes.survival.parts import widgets
from core.scenes.survival.parts.screen import warnings
from core.survival import rules
from core.survival.moves import terminal
from core.survival.terms import actions, balance
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.scenes.survival.session import Session
    from core.stage import Stage


class Jack(Reader):
    def __init__(self, stage: Stage, session: Session) -> None:
        self._session = session
        self._highest = progress.unlocked(stage.save.progress)
        dive = terminal.dive_here(session.game, self._highest)
        pages = [widgets.say("jack.stakes").format(balance.DIVE_SCRAP)]
        pages += warnings("text", rules.warning(session.game, actions.JACK_IN))
        title = f"Terminal: dive {dive}"
        super().__init__(
            stage, title, "\f".join(pages), widgets.picture("terminal"), "Jack in", "Back"
        )

    def finish(self, agreed: bool | None) -> None:
        if agreed:
            self._session.play(actions.JACK_IN, self._highest)
        self.stage.close()


SCENE = Jack
