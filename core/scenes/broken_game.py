"""Says that a saved game cannot be continued, and discards it if the player asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, settings
from core.descent.layout import MET
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.save.store import Save
    from core.stage import Stage


def at_fault(save: Save) -> tuple[str, memoryview] | None:
    """Return the name and the bytes of the saved game that was in play, if one was."""
    game = settings.get(save.settings, settings.LAST_GAME)
    # A terminal's dive comes first, since the campaign can go on without it.
    for owner, name, state in (
        (settings.DIVE, "dive", memoryview(save.dive)),
        (settings.SURVIVAL, "terminal's dive", memoryview(save.terminal)),
        (settings.SURVIVAL, "campaign", memoryview(save.campaign)),
        (settings.TABLE, "GM table", memoryview(save.table)),
        (settings.DESCENT, "Descent", memoryview(save.descent)[:MET]),  # the best five stay
    ):
        if owner == game and any(state):
            return name, state
    return None


class BrokenGame(Menu):
    note_lines = 4
    b_does = "Keep it"

    def __init__(self, stage: Stage, name: str, state: memoryview) -> None:
        super().__init__(stage, "CANNOT CONTINUE", [("Keep it", ""), ("Discard it", "")])
        self._name = name
        self._state = state

    def note(self, row: int) -> str:
        return assets.text("notice.broken", row).format(self._name)

    def choose(self, row: int) -> None:
        if row:
            self._state[:] = bytes(len(self._state))
        self.back()

    def back(self) -> None:
        self.stage.restart("core.scenes.menu")


SCENE = BrokenGame
