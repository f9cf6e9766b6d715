"""Asks before a move that may go badly. It closes with True to go ahead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import sounds
from core.scenes.survival.parts import danger_words, phrases
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.state.campaign import Table
    from core.survival.state.forecast import Forecast


class Question(Reader):
    def __init__(self, stage: Stage, game: Table, forecast: Forecast) -> None:
        title, text = danger_words.question(game, forecast)
        title = phrases.marked(title, forecast)
        super().__init__(stage, title, text, b"", phrases.say("forecast.go_ahead"), "Back")
        stage.play(sounds.ALERT)
