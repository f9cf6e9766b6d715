"""What a cleared row has earned."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes, sounds
from core.descent import layout, run, score
from core.dive import finding, table
from core.gfx import icons
from core.gfx.canvas import FLUSH_RIGHT, LARGE, PAGE, WIDTH
from core.stage import Scene, way
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_TOTAL_Y: Final = 5 * PAGE


class Tally(Scene):
    """Only a review that found no fault gives the bonus."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._state = stage.save.descent
        if run.settle(self._state):
            stage.play(sounds.FIND)

    def press(self, button: int) -> None:
        stage, state = self.stage, self._state
        if button == buttons.A and run.is_won(state):
            stage.restart(scenes.DescentSummary)
        elif button == buttons.A:
            run.go_on(state)
            stage.restart(scenes.DescentResume)
        elif button == buttons.B:
            stage.restart(scenes.Replay, state, way(scenes.Tally))

    def draw(self, canvas: Canvas) -> None:
        state = self._state
        chrome.header(canvas, f"ROW {run.cleared(state)} OF {run.rows(state)}", "cleared")
        y = PAGE
        for label, value in self._lines():
            canvas.text(label, 0, y)
            canvas.text(value, WIDTH, y, FLUSH_RIGHT)
            y += PAGE
        canvas.text("Score", 0, _TOTAL_Y + PAGE)
        canvas.text(str(run.points(state)), WIDTH, _TOTAL_Y, FLUSH_RIGHT | LARGE)
        chrome.footer(canvas, "Go on", "Replay")

    def _lines(self) -> list[tuple[str, str]]:
        state = self._state
        roster = table.dive(state)
        level = run.last_level(state)
        spare = score.spare_cycles(state)
        ram = state[layout.RAM]
        time = assets.text("descent.spare", run.depth(state) > 0 and not run.is_won(state))
        lines = [
            (assets.text("dive.title", roster), f"+{score.bounty(state, roster, level)}"),
            (time.format(spare, state[layout.SPARE]), f"+{score.for_time(state)}"),
        ]
        if state[layout.IS_CLEAN]:
            lines.append((icons.STAR + " No gamble", f"+{score.CLEAN}"))
        else:
            lines.append(("You gambled" if finding.has_gambled(state) else "No bonus", "+0"))
        if run.is_won(state):
            lines.append((f"Spare RAM: {ram}", f"+{ram * score.A_SPARE_RAM}"))
        else:
            lines.append((f"RAM earned: {score.pay(level)}. You have {ram}.", ""))
        return lines
