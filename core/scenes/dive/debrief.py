"""After the ending: what was earned, and where to go next."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.dive import codes, deal, progress, table
from core.dive.names import WON
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.scenes.dive.audit import Finding
    from core.stage import Stage

_NEXT_DIVE: Final = 0
_GO_ON: Final = 1
_RETRY: Final = 2
_REPLAY: Final = 3
_LEAVE: Final = 4


class Debrief(Menu):
    """Takes the finished dive out of the save. An endless run gets its next dive at once."""

    note_lines = 2
    b_does = "Menu"

    def __init__(self, stage: Stage, earned: int, finding: Finding | None) -> None:
        kept = stage.save.progress
        self.played = played = bytearray(stage.save.dive)
        self.finding = finding
        self.number = number = table.dive(played)
        deal.clear(stage.save.dive)
        is_won = table.result(played) == WON
        self.entries = [_RETRY, _REPLAY, _LEAVE]
        if deal.is_endless(played):
            title = f"STREAK {progress.streak(kept)}"
            self.summary = assets.text("dive.streak", is_won).format(progress.best_streak(kept))
            if is_won:
                self.entries[0] = _GO_ON
                deal.fresh(stage.save.dive, progress.endless_dive(kept), stage.entropy(), True)
        else:
            title = f"DIVE {number}"
            self.summary = self._score(earned) if is_won else assets.text("dive.lost")
            if is_won and number < progress.unlocked(kept):
                self.entries.insert(0, _NEXT_DIVE)
        rows = [(assets.text("dive.debrief", entry), "") for entry in self.entries]
        super().__init__(stage, title, rows)
        if code := deal.code(played):
            self.corner = "code " + codes.text(number, code)

    def _score(self, earned: int) -> str:
        par = deal.par(self.number, deal.loadout(self.played))
        score = assets.text("dive.score", bool(earned & progress.NEW_RECORD))
        return score.format(table.cycle(self.played), par)

    def note(self, row: int) -> str:
        is_clean = self.finding and not self.finding[0] and table.result(self.played) == WON
        if is_clean and not row:
            return self.summary + "\n" + assets.text("dive.verdict")
        return self.summary + "\n" + assets.text("dive.debrief_note", self.entries[row])

    def choose(self, row: int) -> None:
        stage = self.stage
        entry = self.entries[row]
        if entry == _NEXT_DIVE:
            stage.restart("dive.menu", self.number + 1)
        elif entry == _GO_ON:
            stage.restart("dive.resume")
        elif entry == _RETRY:
            self._retry(stage.save.dive)
        elif entry == _REPLAY:
            if self.finding:
                self.resume(self.finding)
            else:
                stage.open("dive.audit", self.played)
        else:
            self.back()

    def resume(self, finding: Finding | None) -> None:
        if finding:
            self.finding = finding
            self.stage.open("dive.replay", self.played, finding)

    def back(self) -> None:
        self.stage.restart("dive.menu")

    def _retry(self, state: bytearray) -> None:
        stage = self.stage
        if deal.is_endless(self.played):
            progress.start_endless(stage.save.progress)
            deal.fresh(state, progress.endless_dive(stage.save.progress), stage.entropy(), True)
            stage.restart("dive.briefing", state)
        else:
            deal.fresh(state, self.number, stage.entropy())
            deal.declare(state, deal.loadout(self.played))
            stage.restart("dive.link", "dive.board", state)


SCENE = Debrief
