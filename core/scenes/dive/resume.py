"""Continue: finds the screen that a saved dive belongs on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.dive import bookmark, modes, table
from core.dive.names import PLAYING
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


class Resume(Scene):
    """Continues a survival terminal's dive if given one, or else the player's dive or lesson."""

    def __init__(self, stage: Stage, terminal: bytearray | None = None) -> None:
        super().__init__(stage)
        state = terminal or stage.save.dive
        if not terminal and bookmark.is_next(state):
            stage.restart(scenes.School, bookmark.lesson(state))
            return
        modes.assign(state, bool(terminal))
        if table.result(state) != PLAYING:
            stage.restart(scenes.DiveEnding, state)
        elif table.beats_played(state):
            stage.restart(scenes.Tunnel, state)
        else:
            stage.restart(scenes.Briefing, state)
