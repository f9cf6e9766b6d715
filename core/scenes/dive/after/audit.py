"""Has a finished dive reviewed, a slice at a time, behind a progress bar."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons
from core.dive import finding, review, table
from core.gfx.canvas import CENTRE, WIDTH
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.gfx.canvas import Canvas
    from core.stage import Stage, Way

_BAR_X: Final = 14
_BAR_Y: Final = 32
_BAR_WIDTH: Final = 100
_HURRIED: Final = 16


class Audit(Scene):
    """Leaves its finding in `state`, and gives way to `then`.

    B leaves for `instead`. A review that a reward waits on has no such way out: there B only gets
    it done in fewer frames.
    """

    def __init__(
        self, stage: Stage, state: bytearray, then: Way, instead: Way | None = None
    ) -> None:
        super().__init__(stage)
        self._state = state
        self._then = then
        self._instead = instead
        self._done = 0  # columns of the bar
        self._steps_a_frame = 1
        self._work = self._review()
        stage.after(1)

    def press(self, button: int) -> None:
        if button != buttons.B:
            return
        if self._instead:
            self.stage.switch(*self._instead)
        else:
            self._steps_a_frame = _HURRIED

    def tick(self) -> None:
        self.stage.after(1)
        next(self._work)
        self.stage.repaint(self._draw_bar)

    def draw(self, canvas: Canvas) -> None:
        chrome.header(canvas, "REVIEW")
        canvas.text(assets.text("dive.reviewing"), WIDTH // 2, _BAR_Y - 16, CENTRE)
        self._draw_bar(canvas)
        if self._instead:
            chrome.footer(canvas, "", "Skip" if self._instead == self._then else "Back")

    def _draw_bar(self, canvas: Canvas) -> None:
        canvas.strip(b"\x7e" * self._done + b"\x42" * (_BAR_WIDTH - self._done), _BAR_X, _BAR_Y)

    def _review(self) -> Iterator[None]:
        state = self._state
        examiner = review.Review(state)
        steps = 0
        while not examiner.step():
            steps += 1
            if not steps % self._steps_a_frame:
                self._done = examiner.index * _BAR_WIDTH // table.beats_played(state)
                yield
        yield
        finding.record(
            state,
            examiner.verdict,
            examiner.index,
            examiner.doomed,
            examiner.possible,
            examiner.fatal,
        )
        self.stage.switch(*self._then)
        yield
