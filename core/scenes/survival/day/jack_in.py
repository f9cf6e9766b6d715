"""States the stakes of a terminal before its dive, and offers a newcomer the lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.dive import lessons, progress
from core.scenes import saved_games
from core.scenes.survival.parts import change_words, danger_words, hints, phrases, widgets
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
        forecast = session.forecast(actions.JACK_IN, self._highest)
        fights = bool(forecast.failure and forecast.failure.amount(changes.THREAT))
        win = phrases.say("jack.win").format(change_words.result(forecast.success))
        pages = [win + "\n" + phrases.say("jack.lose", fights)]
        if forecast.cautions:
            pages.append(danger_words.question(session.game, forecast)[1])
        title = phrases.marked(f"Terminal: dive {dive}", forecast)
        super().__init__(
            stage, title, "\f".join(pages), widgets.picture("terminal"), "Jack in", "Back"
        )
        is_green = self._highest == 1 and not saved_games.is_damaged(stage.save, saved_games.DIVE)
        if is_green and session.is_new(hints.TERMINAL, True):
            offer = phrases.say("hint", hints.TERMINAL)
            stage.open(Reader, title, offer, self.picture, "Lesson", "Skip it")

    def resume(self, wants_lesson: object) -> None:
        if wants_lesson:
            self.stage.restart(scenes.School, lessons.TUTORIAL)

    def finish(self, agreed: bool | None) -> None:
        if agreed:
            self._session.play(actions.JACK_IN, self._highest)
        self.stage.close()
