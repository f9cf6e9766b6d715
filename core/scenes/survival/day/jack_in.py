"""States the stakes of a terminal before the survivor jacks in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.dive import progress
from core.scenes.survival.parts import change_words, danger_words, widgets
from core.survival.moves import terminal
from core.survival.terms import actions, changes
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage


class Jack(Reader):
    def __init__(self, stage: Stage, session: Session) -> None:
        self._session = session
        self._highest = progress.unlocked(stage.save.progress)
        dive = terminal.dive_here(session.game, self._highest)
        forecast = session.forecast(actions.JACK_IN)
        fights = bool(forecast.failure and forecast.failure.amount(changes.THREAT))
        win = widgets.say("jack.win").format(change_words.result(forecast.success))
        pages = [win + "\n" + widgets.say("jack.lose", fights)]
        if forecast.cautions:
            pages.append(danger_words.question(session.game, forecast)[1])
        title = widgets.marked(f"Terminal: dive {dive}", forecast)
        super().__init__(
            stage, title, "\f".join(pages), widgets.picture("terminal"), "Jack in", "Back"
        )

    def finish(self, agreed: bool | None) -> None:
        if agreed:
            self._session.play(actions.JACK_IN, self._highest)
        self.stage.close()
