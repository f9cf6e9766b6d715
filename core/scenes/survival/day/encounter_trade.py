"""Which piece of gear to hand a trader. The sparest comes first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.scenes.survival.parts import captions, change_words
from core.scenes.survival.parts.move_list import CampaignPanel
from core.scenes.survival.parts.row import BACK, Row
from core.survival.mechanics import encounter_options
from core.survival.state import tables
from core.survival.terms import actions, encounter_terms

if TYPE_CHECKING:
    from core.scenes.survival.parts.session import Session
    from core.stage import Stage


class Trade(CampaignPanel):
    def __init__(self, stage: Stage, session: Session, option: int) -> None:
        self._option = option
        self._items: list[int] = []
        super().__init__(stage, session)

    def refresh(self) -> None:
        game = self.game
        self.title = assets.text("encounter.which_gear")
        note = change_words.prospects(self.session.forecast(actions.CHOOSE, self._option))
        gear = encounter_options.gear(game)
        items = self._items = [holder.items[slot] for holder, slot in gear]
        ranked = []
        for piece, (holder, slot) in enumerate(gear):
            uses = holder.uses[slot]
            ranked.append(
                (uses > 0, -items.count(items[piece]), holder is game.actor.pack, piece, uses)
            )
        rows = []
        for _, _, _, piece, uses in sorted(ranked):
            arg = self._option + piece * encounter_terms.OPTION_SLOTS
            name, wear = tables.name(tables.ITEMS, items[piece]), captions.wear(items[piece], uses)
            rows.append(Row(name, note, actions.CHOOSE, arg, wear))
        self.session.chosen = None
        self.show(rows + [Row(assets.text("encounter.never_mind"), "", BACK)])

    def explain(self, row: Row) -> str:
        item = self._items[row.arg // encounter_terms.OPTION_SLOTS]
        return tables.about(tables.ITEMS, item) if row.action else ""
