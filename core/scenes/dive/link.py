"""Loads the dive screen's code a piece at a time, so that no one press waits for all of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, modules
from core.dive import table
from core.gfx.canvas import CENTRE, WIDTH
from core.stage import Scene

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_FRAME_MS: Final = 50
_FRAMES: Final = 3
_LAST_EARLY_DIVE: Final = 3


class Link(Scene):
    """Opens `scene`, and stays beneath it to keep that code loaded."""

    def __init__(self, stage: Stage, scene: str, state: bytearray) -> None:
        super().__init__(stage)
        self._scene = scene
        self._state = state
        self._pieces = ["scenes.dive.picker", "scenes.dive.show", "dive.rules"]
        if table.dive(state) > _LAST_EARLY_DIVE:
            self._pieces.append("dive.later")
        stage.after(_FRAME_MS)

    def press(self, button: int) -> None:
        self.tick()

    def tick(self) -> None:
        if self._pieces:
            modules.load("core." + self._pieces.pop(0))
            self.stage.after(_FRAME_MS)
        else:
            self.stage.open(self._scene, self._state)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(assets.blob("dive.tunnel", len(self._pieces) % _FRAMES), 0, 0)
        canvas.text(f"DIVE {table.dive(self._state)}", WIDTH // 2, 28, CENTRE)


SCENE = Link
