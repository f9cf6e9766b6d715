"""The list of dives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, settings, sounds
from core.dive import deal, progress, table
from core.gfx import icons
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage

# Rows that are not a dive's number.
_CONTINUE: Final = -1
_TUTORIAL: Final = -2
_ENDLESS: Final = -3
_CODE: Final = -4
_DESCENT: Final = -5


class DiveMenu(Menu):
    """Opens with the cursor on what to do next, or with the page of `number` open.

    A lesson that has just been passed says so with `has_learnt`.
    """

    note_lines = 1

    def __init__(self, stage: Stage, number: int = 0, has_learnt: bool = False) -> None:
        super().__init__(stage, "THE DIVE", [])
        kept = stage.save.progress
        settings.put(stage.save.settings, settings.LAST_GAME, settings.DIVE)
        progress.finish(kept, stage.save.dive)  # in case a power cut came before its ending
        if has_learnt:
            progress.mark_seen(kept, number)
        self._unlocked = progress.unlocked(kept)
        self._entries: list[int] = []
        if in_progress := table.dive(stage.save.dive):
            streak = f"streak {progress.streak(kept)}"
            endless = deal.is_endless(stage.save.dive)
            self._add(_CONTINUE, "Continue", streak if endless else f"dive {in_progress}")
        self._add(_TUTORIAL, "Tutorial", icons.TICK * progress.has_seen(kept, 1))
        for dive in range(1, min(self._unlocked + 1, progress.last_dive()) + 1):
            mark = icons.TICK if progress.wins(kept, dive) else ""
            if progress.has_clean_mark(kept, dive):
                mark = icons.STAR
            label = f"Dive {dive}: " + assets.text("dive.title", dive)
            self._add(dive, label, icons.LOCK if dive > self._unlocked else mark)
        self._add(_CODE, "Enter a code", "")
        self._add(_ENDLESS, "Endless", f"best {progress.best_streak(kept)}")
        if progress.is_descent_open(kept):
            # Last, so that old key scripts find the other rows in their places.
            self._add(_DESCENT, "The Descent", "open" if table.dive(stage.save.descent) else "")
            self.corner = icons.DOWN + " Descent"
        if number:
            self.cursor = self._entries.index(number)
            self.choose(self.cursor)
        elif not in_progress and (self._unlocked > 1 or progress.has_seen(kept, 1)):
            self.cursor = self._entries.index(self._unlocked)

    def _add(self, entry: int, label: str, value: str) -> None:
        self._entries.append(entry)
        self.rows.append((label, value))

    def note(self, row: int) -> str:
        entry = self._entries[row]
        if entry < 0:
            return assets.text("dive.menu", -1 - entry)
        if entry > self._unlocked:
            return assets.text("dive.locked").format(entry - 1)
        return assets.text("dive.teaser", entry)

    def choose(self, row: int) -> None:
        stage = self.stage
        entry = self._entries[row]
        if entry == _CONTINUE:
            stage.restart("core.scenes.dive.resume")
        elif entry == _TUTORIAL:
            stage.restart("core.scenes.dive.play.school", 1)
        elif entry == _CODE:
            stage.open("core.scenes.dive.before.keypad", self._unlocked)
        elif entry == _DESCENT:
            stage.restart("core.scenes.descent.menu")
        elif entry == _ENDLESS:
            stage.open("core.scenes.dive.before.start", self._deal_endless)
        elif entry > self._unlocked:
            stage.play(sounds.REFUSE)
        else:
            stage.open("core.scenes.dive.before.page", entry)

    def back(self) -> None:
        self.stage.restart("core.scenes.menu")

    def _deal_endless(self, state: bytearray) -> None:
        kept = self.stage.save.progress
        progress.start_endless(kept)
        deal.fresh(state, progress.endless_dive(kept), self.stage.entropy(), True)


SCENE = DiveMenu
