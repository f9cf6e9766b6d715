"""Has a finished dive reviewed, a slice at a time, behind a progress bar."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons
from core.dive import progress, review, table
from core.gfx.canvas import CENTRE, WIDTH
from core.scenes.dive.after.finding import Finding, debrief
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.gfx.canvas import Canvas
    from core.stage import Stage

_BAR_X: Final = 14
_BAR_Y: Final = 32
_BAR_WIDTH: Final = 100


class Audit(Scene):
    """Hands its finding to `scene`, unless B cuts it short. A clean win earns its mark."""

    def __init__(self, stage: Stage, state: bytearray, earned: int, scene: str) -> None:
        super().__init__(stage)
        self._state = state
        self._earned = earned
        self._scene = scene
        self._done = 0  # columns of the bar
        self._work = self._review()
        stage.after(1)

    def press(self, button: int) -> None:
        if button == buttons.B:
            self.stage.restart(debrief(self._state), self._state, self._earned)

    def tick(self) -> None:
        self.stage.after(1)
        next(self._work)
        self.stage.repaint(self._draw_bar)

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, "REVIEW")
        canvas.text(assets.text("dive.reviewing"), WIDTH // 2, _BAR_Y - 16, CENTRE)
        self._draw_bar(canvas)
        is_scored = self._scene == "core.scenes.descent.tally"
        chrome.footer(canvas, "", "Skip, for no bonus" if is_scored else "Skip")

    def _draw_bar(self, canvas: Canvas) -> None:
        canvas.strip(b"\x7e" * self._done + b"\x42" * (_BAR_WIDTH - self._done), _BAR_X, _BAR_Y)

    def _review(self) -> Iterator[None]:
        examiner = review.Review(self._state)
        while not examiner.step():
            self._done = examiner.index * _BAR_WIDTH // table.beats_played(self._state)
            yield
        yield
        if examiner.verdict == review.CLEAN:
            progress.mark_clean(self.stage.save.progress, self._state)
        finding = Finding(examiner.verdict, examiner.index, examiner.doomed, examiner.possible)
        self.stage.restart(self._scene, self._state, self._earned, finding)
        yield


SCENE = Audit
