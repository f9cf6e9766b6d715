"""The way down to the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes
from core.dive import modes, table
from core.dive.modes import AS_LESSON
from core.dive.rules import LAST_EARLY_DIVE
from core.gfx.canvas import CENTRE, WIDTH
from core.stage import Scene

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_FRAME_MS: Final = 50
_FRAMES: Final = 3
_CAPTION_Y: Final = 28


def show_table(stage: Stage, state: bytearray) -> None:
    """Go to the dive in `state`, at once."""
    stage.restart(scenes.Lesson if modes.played_as(state) == AS_LESSON else scenes.Board, state)


class Tunnel(Scene):
    """Takes no press. The later dives lie a frame deeper."""

    def __init__(self, stage: Stage, state: bytearray) -> None:
        super().__init__(stage)
        self._state = state
        self._frames_left = _FRAMES + (table.dive(state) > LAST_EARLY_DIVE)
        stage.expect(scenes.Board)
        stage.after(1)

    def tick(self) -> None:
        if self._frames_left:
            self._frames_left -= 1
            self.stage.after(_FRAME_MS)
        else:
            show_table(self.stage, self._state)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(assets.blob("dive.tunnel", self._frames_left % _FRAMES), 0, 0)
        caption = "DOWN" if table.is_descent(self._state) else f"DIVE {table.dive(self._state)}"
        canvas.text(caption, WIDTH // 2, _CAPTION_Y, CENTRE)
