"""Asks before a move that will hurt. It closes with True to go ahead."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import sounds
from core.scenes.survival.parts.screen import warnings
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage


class Question(Reader):
    def __init__(self, stage: Stage, danger: int) -> None:
        text = "\n".join(warnings("text", danger))
        super().__init__(stage, warnings("title", danger)[0], text, b"", "Go ahead", "Back")
        stage.play(sounds.ALERT)


SCENE = Question
