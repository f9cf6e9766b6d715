"""The ways to start, with the ending that opens each. Given no mode, it shows what is to find."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes, sounds
from core.gfx import icons
from core.scenes.survival.parts import phrases
from core.survival.state import legacy, tables
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage


class Starts(Menu):
    note_lines = 2

    def __init__(self, stage: Stage, mode: int | None = None, seats: int = 1) -> None:
        self._mode, self._seats = mode, seats
        past = stage.save.scores
        self._starts = list(range(1 if mode is None else 0, tables.count(tables.STARTS)))
        rows = []
        for start in self._starts:
            if not start:
                rows.append((tables.name(tables.STARTS, start), ""))
            elif legacy.has_ended(past, start):
                rows.append((tables.name(tables.STARTS, start), tables.name(tables.ENDINGS, start)))
            else:
                rows.append((icons.LOCK + " " + tables.name(tables.STARTS, start), "?"))
        super().__init__(stage, phrases.say("starts.title", mode is None), rows)
        if mode is None:
            count = len(tables.column("encounters.when"))
            met = sum([legacy.has_met(past, row) for row in range(1, count)])
            self.corner = phrases.say("starts.met").format(met, count - 1)
            self.a_does = ""

    def note(self, row: int) -> str:
        start = self._starts[row]
        return tables.about(tables.STARTS if self._is_open(start) else tables.ENDINGS, start)

    def choose(self, row: int) -> None:
        start = self._starts[row]
        if self._mode is None:
            self.back()
        elif self._is_open(start):
            self.stage.restart(scenes.SurvivalResume, self._mode, self._seats, False, start)
        else:
            self.stage.play(sounds.REFUSE)

    def back(self) -> None:
        if self._mode is None:
            self.stage.close()
        else:
            self.stage.restart(scenes.SurvivalMenu if self._seats == 1 else scenes.Group)

    def _is_open(self, start: int) -> bool:
        return not start or legacy.has_ended(self.stage.save.scores, start)
