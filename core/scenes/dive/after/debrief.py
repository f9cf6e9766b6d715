"""After the ending: what was earned, and where to go next."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes
from core.dive import codes, deal, finding, modes, progress, table
from core.dive.names import WON
from core.stage import way
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage

_NEXT_DIVE: Final = 0
_GO_ON: Final = 1
_RETRY: Final = 2
_REPLAY: Final = 3
_LEAVE: Final = 4

# The lines of dive.conduct.
_CLEAN: Final = 0
_MARKED: Final = 1
_GAMBLED: Final = 2


class Debrief(Menu):
    """Takes the finished dive out of the save. An endless run gets its next dive at once.

    The replay replaces this menu, and then hands back what was `played`.
    """

    note_lines = 2
    b_does = "Menu"

    def __init__(self, stage: Stage, played: bytearray | None = None) -> None:
        kept = stage.save.progress
        self._played = played = played or progress.take(kept, stage.save.dive, stage.entropy)
        self._number = number = table.dive(played)
        is_won = table.result(played) == WON
        self._entries = [_RETRY, _REPLAY, _LEAVE]
        title = f"DIVE {number}"
        if modes.is_endless(played):
            title = f"STREAK {progress.streak(kept)}"
            self._summary = assets.text("dive.streak", is_won).format(progress.best_streak(kept))
            if is_won:
                self._entries[0] = _GO_ON
        elif is_won:
            score = assets.text("dive.score", progress.has_earned(played, progress.NEW_RECORD))
            self._summary = score.format(
                table.cycle(played), deal.par(number, deal.loadout(played))
            )
            if number < progress.next_in_turn(kept):
                self._entries.insert(0, _NEXT_DIVE)
            elif number < progress.unlocked(kept):
                self._entries.append(_NEXT_DIVE)  # a link led here, past dives that are not yet won
        else:
            self._summary = assets.text("dive.lost")
        self._conduct = ""
        if is_won and finding.is_clean(played):
            is_marked = progress.has_clean_mark(kept, number)
            self._conduct = assets.text("dive.conduct", _MARKED if is_marked else _CLEAN)
        elif is_won and finding.has_gambled(played):
            self._conduct = assets.text("dive.conduct", _GAMBLED)
        super().__init__(
            stage, title, [(assets.text("dive.debrief", e), "") for e in self._entries]
        )
        if code := deal.code(played):
            self.corner = "code " + codes.text(number, code)

    def note(self, row: int) -> str:
        if self._conduct and not row:
            return self._summary + "\n" + self._conduct
        return self._summary + "\n" + assets.text("dive.debrief_note", self._entries[row])

    def choose(self, row: int) -> None:
        stage = self.stage
        entry = self._entries[row]
        if entry == _NEXT_DIVE:
            stage.restart(scenes.DiveMenu, self._number + 1)
        elif entry == _GO_ON:
            stage.restart(scenes.DiveResume)
        elif entry == _RETRY:
            self._retry(stage.save.dive)
        elif entry == _LEAVE:
            self.back()
        else:
            stage.restart(
                scenes.Replay,
                self._played,
                way(scenes.Debrief, self._played),
            )

    def back(self) -> None:
        self.stage.restart(scenes.DiveMenu)

    def _retry(self, state: bytearray) -> None:
        stage = self.stage
        if modes.is_endless(self._played):
            progress.start_endless(stage.save.progress)
            progress.deal_endless(stage.save.progress, state, stage.entropy())
            stage.restart(scenes.Briefing, state)
            return
        deal.fresh(state, self._number, stage.entropy())
        if deal.loadouts(self._number) > 1:
            stage.restart(scenes.Loadout, state)
        else:
            stage.restart(scenes.Tunnel, state)
