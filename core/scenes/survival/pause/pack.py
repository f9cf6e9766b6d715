"""What the survivor carries, and what lies at their feet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.gfx import icons
from core.scenes.survival.parts import captions, glossary, phrases
from core.scenes.survival.parts.explained_list import TERMS
from core.scenes.survival.parts.move_list import CampaignPanel
from core.scenes.survival.parts.row import BACK, Row
from core.survival.state import columns, tables
from core.survival.terms import actions, named_rows

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage
    from core.survival.state.containers import Goods


class Holdings(CampaignPanel):
    """A list of items, each explained under it."""

    def __init__(self, stage: Stage, session: Session, arg: int = 0) -> None:
        self._items: dict[Row, int] = {}
        self._verdicts: dict[tuple[int, bool], Row] = {}
        super().__init__(stage, session)

    def cover(self) -> None:
        self.rows = []
        self._items.clear()
        self._verdicts.clear()

    def refresh(self) -> None:
        """List the rows again. The cursor stays put, so that several things move quickly."""
        self.cover()
        self.rows = self.listed() or [Row(phrases.say("pack.nothing"), "", BACK)]
        self.cursor = min(self.cursor, len(self.rows) - 1)
        self.corner = captions.burden(self.game.actor, 60)

    def listed(self) -> list[Row]:
        """Set the title, and return the rows."""
        return []

    def item_row(self, holder: Goods, slot: int, action: int, mark: str, note: str) -> Row:
        """Return a row on which A plays `action`, or with 0 opens the item's own screen."""
        item = holder.items[slot]
        label = mark + tables.name(tables.ITEMS, item)
        if action:
            # Moving things is free, and only Supplies can fit where nothing else does.
            kind = action, item == named_rows.SUPPLIES
            if kind not in self._verdicts:
                self._verdicts[kind] = self.offer("", note, action, slot)
            row = Row(label, self._verdicts[kind].note, action, slot)
            row.refusal = self._verdicts[kind].refusal
        else:
            row = Row(label, captions.tag_line(columns.ITEM_TAGS[item]) or note, scenes.Item, slot)
        row.value = captions.wear(item, holder.uses[slot])
        self._items[row] = item
        return row

    def explain(self, row: Row) -> str:
        if row in self._items:
            return tables.about(tables.ITEMS, self._items[row])
        return phrases.say(TERMS, glossary.WOUND).split("|")[1] if row.value else " "


class Pack(Holdings):
    def listed(self) -> list[Row]:
        game = self.game
        survivor = game.actor
        self.title = self.session.whose(survivor.seat) + "Pack"
        take, more = phrases.say("pack.take"), phrases.say("pack.more")
        rows = [
            self.item_row(game.ground, slot, actions.TAKE, icons.DOWN + " ", take)
            for slot in game.ground.filled()
        ]
        rows += [self.item_row(survivor.pack, at, 0, "", more) for at in survivor.pack.filled()]
        if survivor.wounds:
            label, note = phrases.say("pack.wounds").split("|")
            rows.append(Row(label, note, BACK, 0, f"x{survivor.wounds}"))
        return rows
