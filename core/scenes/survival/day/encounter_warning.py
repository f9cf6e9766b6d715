"""Asks before an option that may kill or starve. It closes with True to go ahead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, sounds
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage


class Question(Reader):
    def __init__(self, stage: Stage, title: str, danger: str) -> None:
        super().__init__(stage, title, danger, b"", assets.text("encounter.go_ahead"), "Back")
        stage.play(sounds.ALERT)


SCENE = Question
