"""Loads the dive screen's code a piece at a time, so that no one press waits for all of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, modules
from core.dive import modes, table
from core.dive.modes import AS_LESSON
from core.dive.rules import LAST_EARLY_DIVE
from core.gfx.canvas import CENTRE, WIDTH
from core.scenes.dive.parts import view
from core.stage import Scene

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_FRAME_MS: Final = 50
_FRAMES: Final = 3
_CAPTION_Y: Final = 28


class Link(Scene):
    """Opens the table in `state`, and stays beneath it to keep that code loaded.

    The way in is a tunnel. The way back from the pause menu (`is_return`) is the table itself.
    """

    def __init__(self, stage: Stage, state: bytearray, is_return: bool = False) -> None:
        super().__init__(stage)
        self._state = state
        self._is_return = is_return
        self._pieces = [
            "core.scenes.dive.play.picker",
            "core.scenes.dive.parts.show",
            "core.dive.rules",
        ]
        if table.dive(state) > LAST_EARLY_DIVE:
            self._pieces.append("core.dive.later")
        stage.after(1)

    def tick(self) -> None:
        if self._pieces:
            modules.load(self._pieces.pop(0))
            self.stage.after(1 if self._is_return else _FRAME_MS)
        elif modes.played_as(self._state) == AS_LESSON:
            self.stage.open("core.scenes.dive.play.lesson", self._state)
        else:
            self.stage.open("core.scenes.dive.play.board", self._state)

    def draw(self, canvas: Canvas) -> None:
        if self._is_return:
            view.draw_table(canvas, self._state)
            view.draw_hand(canvas, self._state)
            return
        canvas.blit(assets.blob("dive.tunnel", len(self._pieces) % _FRAMES), 0, 0)
        caption = "DOWN" if table.is_descent(self._state) else f"DIVE {table.dive(self._state)}"
        canvas.text(caption, WIDTH // 2, _CAPTION_Y, CENTRE)


SCENE = Link
