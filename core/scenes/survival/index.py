"""The codex's table of contents."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.scenes.survival import codex, looks
from core.survival import tables
from core.survival.survivor import bits
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.scenes.survival.session import Session
    from core.stage import Stage

_CHAPTERS: Final = (codex.TERMS, codex.SIGNS, tables.TAGS, tables.STATUSES, tables.UPGRADES)


class Index(Menu):
    def __init__(self, stage: Stage, session: Session) -> None:
        self._game = session.game
        count = len(_CHAPTERS) - (not self._game.has_base)
        super().__init__(stage, "Codex", [(looks.say("chapter", at), "") for at in range(count)])

    def choose(self, row: int) -> None:
        table = _CHAPTERS[row]
        if table == codex.SIGNS:
            self.stage.open("survival.legend")
            return
        if table == tables.UPGRADES:
            listed = bits(self._game.upgrades | 1)
        else:
            listed = list(range(codex.TERM_COUNT if table == codex.TERMS else tables.count(table)))
        self.stage.open(codex.Codex, self.rows[row][0], [(table, at, "") for at in listed])


SCENE = Index
