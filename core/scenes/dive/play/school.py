"""Sets a lesson's table, as its bookmark left it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, scenes
from core.dive import bookmark, lessons, table
from core.gfx.canvas import CENTRE, PAGE, WIDTH
from core.stage import Scene
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage


class School(Scene):
    """Asks first if another lesson is open. Moves already made are played again, one a frame."""

    def __init__(self, stage: Stage, number: int) -> None:
        super().__init__(stage)
        self._number = number
        self._state = lessons.opening(number)
        self._work = bookmark.catch_up(stage.save.dive, self._state)
        if table.is_descent(self._state):  # too short to need a bookmark
            stage.restart(scenes.Tunnel, self._state)
        elif (other := bookmark.lesson(stage.save.dive)) and other != number:
            question = assets.text("dive.replace_lesson").format(other)
            stage.open(Reader, "NEW LESSON", question, b"", "Replace it", "Keep it")
        else:
            self.resume(True)

    def resume(self, agreed: bool | None) -> None:
        if agreed:
            bookmark.take_up(self.stage.save.dive, self._number)
            self.tick()
        else:
            self.stage.restart(scenes.DiveMenu)

    def tick(self) -> None:
        if next(self._work):
            self.stage.after(1)
        else:
            self.stage.restart(scenes.Tunnel, self._state)

    def draw(self, canvas: Canvas) -> None:
        canvas.text(assets.text("dive.rewinding"), WIDTH // 2, 3 * PAGE, CENTRE)
