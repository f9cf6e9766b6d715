"""Where a lesson leads, once it is passed or left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes, settings
from core.descent import run
from core.dive import bookmark, lessons, table

if TYPE_CHECKING:
    from core.stage import Stage


def from_lesson(stage: Stage, state: bytearray) -> None:
    """Go to the list of dives, or back to the Descent or the terminal that offered it."""
    if table.is_descent(state):
        stage.restart(scenes.Fork if run.is_at_fork(stage.save.descent) else scenes.DescentMenu)
        return
    bookmark.close(stage.save.dive)
    if settings.get(stage.save.settings, settings.LAST_GAME) == settings.SURVIVAL:
        stage.restart(scenes.SurvivalResume)
    else:
        stage.restart(scenes.DiveMenu, table.dive(state) * lessons.is_passed(state))
