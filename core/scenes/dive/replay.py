"""Steps through a finished dive with every card face up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons
from core.dive import moves, table
from core.dive.layout import TABLE_SIZE
from core.dive.names import RECYCLE
from core.gfx import icons
from core.gfx.canvas import CENTRE, INVERSE, PAGE, WIDTH
from core.scenes.dive.view import HAND_Y, View
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.gfx.canvas import Canvas
    from core.scenes.dive.audit import Finding
    from core.stage import Stage

_MOVES_A_FRAME: Final = 6


class Replay(Scene):
    """Each step is a move and the table that it was made on. It opens on the first faulty move."""

    def __init__(self, stage: Stage, played: bytearray, finding: Finding) -> None:
        super().__init__(stage)
        self.view = View(table.kind)
        self.played = played
        self.verdict, self.faulty, self.doomed, self.possible = finding
        self.cursor = self.faulty if self.verdict else 0
        self.steps: list[tuple[bytearray, int]] = []
        self._work = self._play_again()
        stage.after(1)

    def tick(self) -> None:
        if next(self._work):
            self.stage.after(1)

    def press(self, button: int) -> None:
        if button == buttons.B:
            self.stage.close()
        elif self.steps:
            self.cursor = (self.cursor + (buttons.step(button) or 1)) % len(self.steps)

    def draw(self, canvas: Canvas) -> None:
        if not self.steps:
            canvas.text(assets.text("dive.rewinding"), WIDTH // 2, 3 * PAGE, CENTRE)
            return
        state, move = self.steps[self.cursor]
        self.view.draw_status(canvas, state)
        self.view.draw_row(canvas, state)
        verb, slot = moves.verb(move), moves.slot(move)
        if move:
            script = assets.text("dive.verb", moves.script(move))
            deed = assets.text("dive.deed", verb).format(
                card=slot + 1, next=slot + 2, script=script
            )
            if verb < RECYCLE:
                self.view.toggle_aim(canvas, state, verb, slot)
        else:
            deed = assets.text("dive.result", table.result(state))
        canvas.text(deed, WIDTH // 2, HAND_Y, CENTRE)
        last = len(self.steps) - 1
        is_faulty = bool(self.verdict) and self.cursor == self.faulty
        if is_faulty or not self.verdict:
            verdict = assets.text("dive.verdict", self.verdict).format(self.doomed, self.possible)
            canvas.text(verdict, WIDTH // 2, HAND_Y + PAGE, CENTRE | INVERSE * is_faulty)
        place = f"{self.cursor + 1}/{last}" if move else "end"
        canvas.text(f"{icons.LEFT} {place} {icons.RIGHT}", WIDTH // 2, chrome.FOOTER_Y, CENTRE)
        chrome.footer(canvas, "Next", "Back")

    def _play_again(self) -> Iterator[bool]:
        from core.dive import replay, rules

        yield True
        state = replay.opening(self.played)
        steps = []
        for index in range(table.beats_played(self.played)):
            move = replay.move_at(self.played, index)
            steps.append((state[:TABLE_SIZE], move))
            rules.play(state, move)
            if not index % _MOVES_A_FRAME:
                yield True
        self.steps = steps + [(state, 0)]
        yield False


SCENE = Replay
