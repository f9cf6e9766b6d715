"""The codex's table of contents."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.scenes.survival.parts import explained_list, widgets
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.scenes.survival.session import Session
    from core.stage import Stage

_CHAPTERS: Final = (
    explained_list.TERMS,
    explained_list.SIGNS,
    tables.TAGS,
    tables.STATUSES,
    tables.UPGRADES,
)


class Index(Menu):
    def __init__(self, stage: Stage, session: Session) -> None:
        self._game = session.game
        count = len(_CHAPTERS) - (not self._game.has_base)
        super().__init__(stage, "Codex", [(widgets.say("chapter", at), "") for at in range(count)])

    def choose(self, row: int) -> None:
        table = _CHAPTERS[row]
        if table == explained_list.SIGNS:
            self.stage.open("core.scenes.survival.pause.legend")
            return
        if table == tables.UPGRADES:
            listed = bits(self._game.upgrades | 1)
        else:
            listed = list(
                range(
                    explained_list.TERM_COUNT
                    if table == explained_list.TERMS
                    else tables.count(table)
                )
            )
        self.stage.open(explained_list.Codex, self.rows[row][0], [(table, at, "") for at in listed])


SCENE = Index
