"""The list of dives."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, scenes, settings, sounds
from core.descent import run
from core.dive import bookmark, modes, progress, table
from core.dive.lessons import TUTORIAL
from core.gfx import icons
from core.stage import way
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage

# The rows that are no dive, numbered past all that are.
_CONTINUE: Final = 100
_TUTORIAL: Final = 101
_ENDLESS: Final = 102
_CODE: Final = 103
_DESCENT: Final = 104
_LESSON: Final = 105


class DiveMenu(Menu):
    """Opens with the cursor on what to do next, or with the page of `number` open."""

    note_lines = 1

    def __init__(self, stage: Stage, number: int = 0) -> None:
        super().__init__(stage, "THE DIVE", [])
        kept, saved = stage.save.progress, stage.save.dive
        settings.put(stage.save.settings, settings.LAST_GAME, settings.DIVE)
        # A restart may have come between a dive's last move and its rewards.
        progress.finish(kept, saved)
        if progress.awaits_review(kept, saved):
            stage.switch(scenes.Audit, saved, way(scenes.DiveMenu, number))
            return
        self._unlocked = progress.unlocked(kept)
        self._entries: list[int] = []
        self._list_rows()
        following = progress.next_in_turn(kept)
        if number in self._entries:
            self.cursor = self._entries.index(number)
            self.choose(self.cursor)
        elif bookmark.is_next(saved):
            self.cursor = self._entries.index(_LESSON)
        elif not table.dive(saved) and (following > TUTORIAL or progress.has_seen(kept, TUTORIAL)):
            self.cursor = self._entries.index(following)

    def _list_rows(self) -> None:
        save = self.stage.save
        kept = save.progress
        if in_progress := table.dive(save.dive):
            streak = f"streak {progress.streak(kept)}"
            endless = modes.is_endless(save.dive)
            self._add(_CONTINUE, "Continue", streak if endless else f"dive {in_progress}")
        if lesson := bookmark.lesson(save.dive):
            self._add(_LESSON, "Continue", "tutorial" if lesson == TUTORIAL else f"lesson {lesson}")
        self._add(_TUTORIAL, "Tutorial", icons.TICK * progress.has_seen(kept, TUTORIAL))
        for dive in range(1, min(self._unlocked + 1, progress.last_dive()) + 1):
            mark = icons.TICK if progress.wins(kept, dive) else ""
            if progress.has_clean_mark(kept, dive):
                mark = icons.STAR
            label = f"Dive {dive}: " + assets.text("dive.title", dive)
            self._add(dive, label, icons.LOCK if dive > self._unlocked else mark)
        self._add(_CODE, "Enter a code", "")
        self._add(_ENDLESS, "Endless", f"best {progress.best_streak(kept)}")
        # A link can begin a Descent before a dive has opened it.
        if progress.is_descent_open(kept) or any(save.descent):
            self._add(_DESCENT, "The Descent", "open" if run.is_open(save.descent) else "")
            self.corner = icons.DOWN + " Descent"

    def _add(self, entry: int, label: str, value: str) -> None:
        self._entries.append(entry)
        self.rows.append((label, value))

    def note(self, row: int) -> str:
        entry = self._entries[row]
        if entry >= _CONTINUE:
            return assets.text("dive.menu", entry)
        if entry > self._unlocked:
            return assets.text("dive.locked").format(entry - 1)
        return assets.text("dive.teaser", entry)

    def choose(self, row: int) -> None:
        stage = self.stage
        entry = self._entries[row]
        if entry == _CONTINUE:
            bookmark.put_aside(stage.save.dive)
            stage.restart(scenes.DiveResume)
        elif entry == _LESSON:
            stage.restart(scenes.School, bookmark.lesson(stage.save.dive))
        elif entry == _TUTORIAL:
            stage.restart(scenes.School, TUTORIAL)
        elif entry == _CODE:
            stage.open(scenes.DiveKeypad, self._unlocked)
        elif entry == _DESCENT:
            stage.restart(scenes.DescentMenu)
        elif entry == _ENDLESS:
            stage.open(scenes.DiveStart, self._deal_endless)
        elif entry > self._unlocked:
            stage.play(sounds.REFUSE)
        else:
            stage.open(scenes.DivePage, entry)

    def back(self) -> None:
        self.stage.restart(scenes.MainMenu)

    def _deal_endless(self, state: bytearray) -> None:
        kept = self.stage.save.progress
        progress.start_endless(kept)
        progress.deal_endless(kept, state, self.stage.entropy())
