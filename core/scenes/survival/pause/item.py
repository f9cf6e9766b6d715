"""One item in the pack, and what can be done with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import scenes
from core.scenes.survival.parts import captions, explained_list, phrases
from core.scenes.survival.parts.move_list import CampaignPanel
from core.scenes.survival.parts.row import Row
from core.survival.moves import move_items
from core.survival.state import columns, tables
from core.survival.terms import actions

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage
    from core.survival.state.forecast import Forecast

_TAGS: Final = -1  # the row that is no move
# Of their words, in screens.toml.
_NAMES = {
    actions.USE: "use",
    actions.REPAIR: "repair",
    actions.STORE: "store",
    actions.DISCARD: "discard",
}


class Item(CampaignPanel):
    def __init__(self, stage: Stage, session: Session, slot: int) -> None:
        self._slot = slot
        self._item = session.game.actor.pack.items[slot]
        super().__init__(stage, session)

    def refresh(self) -> None:
        item, slot = self._item, self._slot
        self.title = tables.name(tables.ITEMS, item)
        self.corner = captions.wear(item, self.game.actor.pack.uses[slot])
        rows = []
        for action, arg in move_items.offers(self.game):
            if arg == slot and action in _NAMES:
                label, note = phrases.say("act." + _NAMES[action]).split("|")
                rows.append(self.offer(label, note, action, arg))
        if columns.ITEM_TAGS[item]:
            label, note = phrases.say("door.tags").split("|")
            rows.append(Row(label, note, _TAGS))
        self.show(rows, tables.about(tables.ITEMS, item))

    def choose(self, row: Row) -> None:
        if row.action == _TAGS:
            entries = explained_list.tag_entries(columns.ITEM_TAGS[self._item])
            self.stage.open(scenes.ExplainedList, self.title, entries)
        else:
            super().choose(row)

    def follow(self, action: int, forecast: Forecast | None = None) -> None:
        self.stage.close()
