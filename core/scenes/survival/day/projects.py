"""The work that a Base offers: rooms, research and crafting."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.scenes.survival.day import work_words
from core.scenes.survival.parts import phrases
from core.scenes.survival.parts.move_list import CampaignPanel
from core.scenes.survival.parts.row import BACK, Row
from core.survival import rules
from core.survival.moves import furnishing, projects
from core.survival.state import tables, upgrades
from core.survival.terms import actions, named_rows, refusals

if TYPE_CHECKING:
    from core.survival.state.forecast import Forecast

_LABEL_ROOM: Final = 96


class Base(CampaignPanel):
    def refresh(self) -> None:
        game = self.game
        built = f"{len(upgrades.rooms(game))}/{upgrades.space(game)}"
        self.title = self.session.turn() or phrases.say("base.title").format(built)
        self.corner = f"Scrap {game.scrap}, {game.actor.ap} AP"
        ranked = sorted(
            [self._rank(*move) for move in furnishing.offers(game) + projects.offers(game)]
        )
        rows = [Row("", "", rank[-2], rank[-1]) for rank in ranked]
        self.show(rows or [Row(phrases.say("base.done"), "", BACK)])
        self.point(self.cursor)

    def explain(self, row: Row) -> str:
        if row.action == actions.BREW:
            return tables.about(tables.ITEMS, named_rows.MUTAGEN)
        table = tables.UPGRADES if row.action == actions.FURNISH else tables.AUGMENTS
        return tables.about(table, row.arg) if row.action else " "

    def _rank(self, action: int, arg: int) -> tuple[int, ...]:
        """What is paid for ranks first, and what lacks materials last. It ends with the move."""
        game = self.game
        lacking = rules.refusal(game, action, arg) not in (0, refusals.NO_AP)
        is_paid = (
            action in (actions.CRAFT, actions.BREW) and not projects.terms(game, action, arg)[3]
        )
        return lacking, lacking and action == actions.RESEARCH, not is_paid, action, arg

    def word(self, action: int, arg: int, forecast: Forecast) -> Row:
        label, note = work_words.describe(self.game, forecast, _LABEL_ROOM)
        row = self.offer(label, note, action, arg, forecast)
        price = work_words.materials(forecast)
        if row.refusal in (refusals.NO_SPECIMEN, refusals.NO_SUPPLIES, refusals.NO_SCRAP):
            row.note = phrases.say("base.needs").format(price)
        if action == actions.FURNISH:
            row.value = price
        return row
