"""Steps through a finished dive with every card face up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes
from core.dive import choices, finding, moves, replay, rules, table
from core.dive.layout import TABLE_SIZE
from core.gfx import icons
from core.gfx.canvas import CENTRE, INVERSE, PAGE, WIDTH
from core.scenes.dive.parts.view import HAND_Y, draw_table, toggle_aim
from core.stage import Scene, way
from core.ui import chrome

if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.gfx.canvas import Canvas
    from core.stage import Stage, Way

_MOVES_A_FRAME: Final = 6


class Replay(Scene):
    """Each step is a move and the table that it was made on. It opens on the first faulty move.

    The move that killed is marked too.
    """

    def __init__(self, stage: Stage, played: bytearray, back: Way) -> None:
        super().__init__(stage)
        self._played = played
        self._back = back
        self._cursor = finding.faulty_move(played)
        self._steps: list[tuple[bytearray, int]] = []
        self._work = self._play_again()
        if finding.is_made(played):
            stage.after(1)
        else:
            here = way(scenes.Replay, played, back)
            stage.restart(scenes.Audit, played, here, back)

    def tick(self) -> None:
        if next(self._work):
            self.stage.after(1)

    def press(self, button: int) -> None:
        if button == buttons.B:
            self.stage.restart(*self._back)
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
            if choices.takes_slot(verb):
                toggle_aim(canvas, state, verb, slot)
        else:
            deed = assets.text("dive.result", table.result(state))
        last = len(self._steps) - 1
        played = self._played
        is_fatal = self._cursor == finding.fatal_move(played)
        canvas.text((icons.SKULL + " ") * is_fatal + deed, WIDTH // 2, HAND_Y, CENTRE)
        is_clean = finding.is_clean(played)
        is_faulty = not is_clean and self._cursor == finding.faulty_move(played)
        if is_faulty or is_clean:
            verdict = assets.text("dive.verdict", finding.verdict(played))
            verdict = verdict.format(*finding.odds(played))
            canvas.text(verdict, WIDTH // 2, HAND_Y + PAGE, CENTRE | INVERSE * is_faulty)
        elif is_fatal:
            canvas.text(assets.text("dive.fatal"), WIDTH // 2, HAND_Y + PAGE, CENTRE | INVERSE)
        place = f"{self._cursor + 1}/{last}" if move else "end"
        canvas.text(f"{icons.LEFT} {place} {icons.RIGHT}", WIDTH // 2, chrome.FOOTER_Y, CENTRE)
        chrome.footer(canvas, "Next", "Back")

    def _play_again(self) -> Iterator[bool]:
        yield True
        state = replay.opening(self._played)
        steps = []
        while move := replay.next_move(self._played, state):
            steps.append((state[:TABLE_SIZE], move))
            rules.play(state, move)
            if not len(steps) % _MOVES_A_FRAME:
                yield True
        self._steps = steps + [(state, 0)]
        yield False
