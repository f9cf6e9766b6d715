"""A picture to look at while code loads, a part each frame.

It stays on the stack under what it opens, and so keeps that code loaded.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, modules
from core.gfx.canvas import PAGE, WIDTH
from core.stage import Scene

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage


class Loading(Scene):
    """Each of `parts` brings its own imports, and must load in the time that a press may take."""

    def __init__(self, stage: Stage, parts: tuple[str, ...]) -> None:
        super().__init__(stage)
        self._parts = parts
        self._loaded = 0
        stage.after(1)

    def enter(self) -> None:
        """Open the scene that the code was loaded for."""

    def tick(self) -> None:
        if self._loaded < len(self._parts):
            modules.load(self._parts[self._loaded])
            self._loaded += 1
            self.stage.after(1)
        else:
            self.enter()

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(assets.blob("survival.night"), 0, PAGE)
        canvas.strip(b"\x10\x00" * (WIDTH // 2 * self._loaded // len(self._parts)), 0, 6 * PAGE)
