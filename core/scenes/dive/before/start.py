"""Deals a new dive, asking first if that would replace one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes
from core.dive import bookmark, modes, progress, table
from core.dive.names import WON
from core.stage import Scene
from core.ui.reader import Reader

if TYPE_CHECKING:
    from collections.abc import Callable

    from core.stage import Opener, Stage

# The lines of dive.replace.
_OPEN: Final = 0
_ENDLESS: Final = 1
_WON: Final = 2
_LOST: Final = 3


def _standing(state: bytearray) -> int:
    if table.result(state) > WON:
        return _LOST
    if modes.is_endless(state):
        return _ENDLESS
    return _WON if table.result(state) == WON else _OPEN


class Start(Scene):
    """`deal` fills the saved dive, and `scene` takes it from there. Closes if the answer is no.

    The list of dives or the link that leads here has settled a finished dive's rewards.
    """

    def __init__(
        self,
        stage: Stage,
        deal: Callable[[bytearray], None],
        scene: Opener[bytearray] | None = None,
    ) -> None:
        super().__init__(stage)
        self._deal = deal
        self._scene = scene or scenes.Briefing
        state = stage.save.dive
        bookmark.put_aside(state)
        if table.dive(state):
            question = assets.text("dive.replace", _standing(state)).format(
                table.dive(state), table.cycle(state), progress.streak(stage.save.progress)
            )
            stage.open(Reader, "NEW DIVE", question, b"", "Replace it", "Keep it")
        else:
            self.resume(True)

    def resume(self, agreed: bool | None) -> None:
        if agreed:
            self._deal(self.stage.save.dive)
            self.stage.restart(self._scene, self.stage.save.dive)
        else:
            self.stage.close()
