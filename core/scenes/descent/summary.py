"""The end of a run: its score, its place and its code."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes, sounds
from core.descent import best, layout, run
from core.dive import table
from core.dive.names import PLAYING, WON
from core.gfx.canvas import CENTRE, LARGE, PAGE, WIDTH
from core.stage import Scene, way
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_MIDDLE: Final = 80  # of the room beside the portrait

# The lines of descent.end.
_LOST: Final = 0
_WON: Final = 1
_GAVE_UP: Final = 2

# The lines of descent.standing.
_FROM_CODE: Final = 0
_FIRST: Final = 1
_PLACED: Final = 2
_UNPLACED: Final = 3


class Summary(Scene):
    """Takes the run out of the save. After a death, B shows the replay, which comes back here."""

    def __init__(self, stage: Stage, played: bytearray | None = None) -> None:
        super().__init__(stage)
        self._played = played or run.take(stage.save.descent)
        self.code_and_score = run.spelt_code(self._played), run.points(self._played)
        if run.is_won(self._played):
            stage.play(sounds.THEME)

    def press(self, button: int) -> None:
        stage = self.stage
        if button == buttons.A:
            stage.restart(scenes.DescentMenu)
        elif button == buttons.B and table.result(self._played) <= WON:
            stage.open(scenes.BestDescents, run.depth(self._played))
        elif button == buttons.B:
            here = way(scenes.DescentSummary, self._played)
            stage.restart(scenes.Replay, self._played, here)

    def draw(self, canvas: Canvas) -> None:
        played = self._played
        is_won = run.is_won(played)
        end = _WON if is_won else _GAVE_UP if table.result(played) == PLAYING else _LOST
        chrome.header(canvas, assets.text("descent.end", end).format(run.cleared(played) + 1))
        canvas.blit(assets.blob("dive.portrait." + ("breach" if is_won else "trace")), 0, PAGE)
        canvas.text("Final score", _MIDDLE, PAGE, CENTRE)
        code, score = self.code_and_score
        canvas.text(str(score), _MIDDLE, 2 * PAGE, CENTRE | LARGE)
        canvas.text(self._standing(), _MIDDLE, 4 * PAGE, CENTRE)
        conduct = assets.text("descent.conduct").format(
            run.cleared(played), played[layout.CLEAN_ROWS]
        )
        canvas.text(conduct, _MIDDLE, 5 * PAGE, CENTRE)
        share = assets.text("descent.share").format(code)
        canvas.text(share, WIDTH // 2, 6 * PAGE, CENTRE)
        scores = assets.text("descent.best", run.depth(played) > 0)
        chrome.footer(canvas, "Go on", "Replay" if end == _LOST else scores)

    def _standing(self) -> str:
        played = self._played
        rank = played[layout.RANK]
        line = _FIRST if rank == 1 else _PLACED if rank else _UNPLACED
        if not played[layout.IS_FRESH]:
            line = _FROM_CODE
        depth = run.depth(played)
        standing = assets.text("descent.standing", line)
        return standing.format(rank=rank, of=best.places(depth), best=best.score(played, 0, depth))
