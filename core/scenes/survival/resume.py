"""The way into a campaign: a picture to look at while its code loads, a part each frame.

It stays at the bottom of the stack, and so keeps that code loaded.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, modules
from core.gfx.canvas import PAGE, WIDTH
from core.stage import Scene

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

# Each brings its own imports with it, and none takes longer than a press may.
_PARTS: Final = (
    "survival.state",
    "survival.checks",
    "survival.rules",
    "scenes.survival.narration",
    "scenes.survival.panel",
    "scenes.survival.session",
)


def _unfinished_dive(terminal: bytearray) -> int:
    from core.dive import names, table

    return table.dive(terminal) if table.result(terminal) < names.WON else 0


class Resume(Scene):
    """Continues the saved campaign or, given a mode, starts a new one."""

    def __init__(self, stage: Stage, mode: int | None = None) -> None:
        super().__init__(stage)
        self._mode = mode
        self._loaded = 0
        stage.after(1)
        if mode is None and any(stage.save.terminal):
            loaded = modules.mark()
            dive = _unfinished_dive(stage.save.terminal)
            modules.unload_since(loaded)
            if dive:
                stage.switch("dive.terminal", dive)

    def tick(self) -> None:
        stage = self.stage
        if self._loaded < len(_PARTS):
            modules.load("core." + _PARTS[self._loaded])
            self._loaded += 1
            stage.after(1)
            return
        from core.survival.state import Campaign

        alone = self._mode is not None or Campaign(stage.save.campaign).seats == 1
        stage.open("survival.session" if alone else "survival.party.session", self._mode)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(assets.blob("survival.night"), 0, PAGE)
        canvas.strip(b"\x10\x00" * (WIDTH // 2 * self._loaded // len(_PARTS)), 0, 6 * PAGE)


SCENE = Resume
