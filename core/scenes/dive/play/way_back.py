"""Where a lesson leads, once it is passed or left."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes, settings
from core.dive import bookmark

if TYPE_CHECKING:
    from core.stage import Stage


def from_lesson(stage: Stage, passed: int = 0) -> None:
    """Go to the list of dives, or back to the terminal that offered it."""
    bookmark.close(stage.save.dive)
    if settings.get(stage.save.settings, settings.LAST_GAME) == settings.SURVIVAL:
        stage.restart(scenes.SurvivalResume)
    else:
        stage.restart(scenes.DiveMenu, passed)
