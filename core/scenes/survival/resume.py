"""Continues the saved campaign, from the main menu or from a terminal's dive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import modules
from core.stage import Scene

if TYPE_CHECKING:
    from core.stage import Stage


def _unfinished_dive(terminal: bytearray) -> int:
    from core.dive import names, table

    return table.dive(terminal) if table.result(terminal) < names.WON else 0


class Resume(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        loaded = modules.mark()
        dive = any(stage.save.terminal) and _unfinished_dive(stage.save.terminal)
        modules.unload_since(loaded)
        if dive:
            stage.switch("dive.terminal", dive)
            return
        from core.survival import state

        # Opened above this scene, so that the state's code is not loaded twice.
        alone = state.Campaign(stage.save.campaign).seats == 1
        stage.open("survival.session" if alone else "survival.party.session")


SCENE = Resume
