"""The codex's table of contents."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import scenes
from core.scenes.survival.parts import explained_list, glossary, phrases
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage

_SIGNS: Final = "sign"
_CHAPTERS: Final = (explained_list.TERMS, _SIGNS, tables.TAGS, tables.STATUSES, tables.UPGRADES)


class Index(Menu):
    def __init__(self, stage: Stage, session: Session) -> None:
        self._game = session.game
        count = len(_CHAPTERS) - (not self._game.has_base)
        rows = [(phrases.say("chapter." + name), "") for name in _CHAPTERS[:count]]
        super().__init__(stage, "Codex", rows)

    def choose(self, row: int) -> None:
        table = _CHAPTERS[row]
        if table == _SIGNS:
            self.stage.open(scenes.Legend)
            return
        if table == tables.UPGRADES:
            listed = bits(self._game.upgrades | 1)
        else:
            listed = list(
                range(glossary.COUNT if table == explained_list.TERMS else tables.count(table))
            )
        self.stage.open(explained_list.Codex, self.rows[row][0], [(table, at, "") for at in listed])
