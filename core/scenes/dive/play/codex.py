"""The codex: every rule, script and process met so far."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.dive import progress
from core.ui.menu import Menu
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage


class Codex(Menu):
    """Lists what the dive being played brought first, then the rest from the start."""

    a_does = "Read"

    def __init__(self, stage: Stage, playing: int) -> None:
        kept = stage.save.progress
        dives = [playing] + [
            dive
            for dive in range(1, max(playing, progress.unlocked(kept)) + 1)
            if dive < playing
            or (dive > playing and (progress.wins(kept, dive) or progress.losses(kept, dive)))
        ]
        rows = [
            (topic.upper(), f"dive {dive}")
            for dive in dives
            for topic in assets.text("dive.topics", dive).split()
        ]
        super().__init__(stage, "CODEX", rows)

    def choose(self, row: int) -> None:
        title = self.rows[row][0]
        text = assets.text("dive.codex." + title.lower())
        portrait = assets.blob("dive.portrait." + title.lower())
        self.stage.open(Reader, title, text, portrait, "OK", "Back")


SCENE = Codex
