"""Steps through a finished dive with every card face up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons
from core.dive import moves, replay, rules, table
from core.dive.layout import TABLE_SIZE
from core.dive.names import RECYCLE
from core.gfx import icons
from core.gfx.canvas import CENTRE, INVERSE, PAGE, WIDTH
from core.scenes.dive.after.finding import debrief
from core.scenes.dive.parts.view import HAND_Y, draw_table, toggle_aim
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.gfx.canvas import Canvas
    from core.scenes.dive.after.finding import Finding
    from core.stage import Stage

_MOVES_A_FRAME: Final = 6


class Replay(Scene):
    """Each step is a move and the table that it was made on. It opens on the first faulty move."""

    def __init__(self, stage: Stage, played: bytearray, earned: int, finding: Finding) -> None:
        super().__init__(stage)
        self._earned = earned
        self._finding = finding
        self._played = played
        self._cursor = finding.move if finding.verdict else 0
        self._steps: list[tuple[bytearray, int]] = []
        self._work = self._play_again()
        stage.after(1)

    def tick(self) -> None:
        if next(self._work):
            self.stage.after(1)

    def press(self, button: int) -> None:
        if button == buttons.B:
            self.stage.restart(debrief(self._played), self._played, self._earned, self._finding)
        elif self._steps:
            self._cursor = (self._cursor + (buttons.step(button) or 1)) % len(self._steps)

    def draw(self, canvas: Canvas) -> None:
        if not self._steps:
            canvas.text(assets.text("dive.rewinding"), WIDTH // 2, 3 * PAGE, CENTRE)
            return
        state, move = self._steps[self._cursor]
        draw_table(canvas, state, table.kind)
        verb, slot = moves.verb(move), moves.slot(move)
        if move:
            script = assets.text("dive.verb", moves.script(move))
            deed = assets.text("dive.deed", verb).format(
                card=slot + 1, next=slot + 2, script=script
            )
            if verb < RECYCLE:
                toggle_aim(canvas, state, verb, slot)
        else:
            deed = assets.text("dive.result", table.result(state))
        canvas.text(deed, WIDTH // 2, HAND_Y, CENTRE)
        last = len(self._steps) - 1
        found = self._finding
        is_faulty = bool(found.verdict) and self._cursor == found.move
        if is_faulty or not found.verdict:
            verdict = assets.text("dive.verdict", found.verdict).format(
                found.doomed, found.possible
            )
            canvas.text(verdict, WIDTH // 2, HAND_Y + PAGE, CENTRE | INVERSE * is_faulty)
        place = f"{self._cursor + 1}/{last}" if move else "end"
        canvas.text(f"{icons.LEFT} {place} {icons.RIGHT}", WIDTH // 2, chrome.FOOTER_Y, CENTRE)
        chrome.footer(canvas, "Next", "Back")

    def _play_again(self) -> Iterator[bool]:
        yield True
        state = replay.opening(self._played)
        steps = []
        for index in range(table.beats_played(self._played)):
            move = replay.move_at(self._played, index)
            if move not in moves.legal(state):
                break  # the log is damaged
            steps.append((state[:TABLE_SIZE], move))
            rules.play(state, move)
            if not index % _MOVES_A_FRAME:
                yield True
        self._steps = steps + [(state, 0)]
        yield False


SCENE = Replay
