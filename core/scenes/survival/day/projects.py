"""The work that a Base offers: upgrades, research and crafting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx import icons
from core.scenes.survival.parts import widgets
from core.scenes.survival.parts.move_list import BACK, Panel, Row
from core.survival.moves import projects
from core.survival.state import tables
from core.survival.terms import actions, named_rows, refusals, structures

if TYPE_CHECKING:
    from core.scenes.survival.session import Session
    from core.stage import Stage


class Base(Panel):
    def __init__(self, stage: Stage, session: Session, arg: int = 0) -> None:
        super().__init__(stage, session)

    def refresh(self) -> None:
        game = self.game
        self.title = self.session.turn() or "Projects"
        self.corner = f"Scrap {game.scrap}, {game.actor.ap} AP"
        ranked = sorted([self._ranked_row(*move) for move in projects.offers(game)])
        rows = [row for _, row in ranked]
        self.show(rows or [Row(widgets.say("base.done"), "", BACK)])

    def explain(self, row: Row) -> str:
        if row.action == actions.BREW:
            return tables.about(tables.ITEMS, named_rows.MUTAGEN)
        table = tables.UPGRADES if row.action == actions.BUILD else tables.AUGMENTS
        return tables.about(table, row.arg) if row.action else " "

    def _ranked_row(self, action: int, arg: int) -> tuple[tuple[int, ...], Row]:
        """Work in hand ranks first, then the Repeater, and what lacks materials last."""
        game = self.game
        done, needed, tn, price = projects.terms(game, action, arg)
        table = tables.UPGRADES if action == actions.BUILD else tables.AUGMENTS
        name = "" if action == actions.BREW else tables.name(table, arg)
        specimen = ""
        if action == actions.RESEARCH:
            specimen = tables.name(tables.ITEMS, tables.AUGMENT_ITEM[arg])
        label, note = widgets.action_words(action, 1)
        label = label.format(name)
        priced = f"{price} {'Scrap' if action == actions.BUILD else 'Food'}"
        work = widgets.say("base.checks", needed - done > 1).format(needed - done, tn)
        note = note.format(specimen or (f"{priced}, {work}" if price else work))
        if not (price or specimen):
            label += f" {done}/{needed}"
        row = self.offer(label, note, action, arg)
        if row.refusal in (refusals.NO_SPECIMEN, refusals.NO_SUPPLIES, refusals.NO_SCRAP):
            row.note = widgets.say("base.needs").format(specimen or priced)
        if action == actions.BUILD and price:
            row.value = (icons.LOCK if row.refusal else "") + priced
        lacking = row.refusal not in (0, refusals.NO_AP)
        is_goal = (action, arg) == (actions.BUILD, structures.REPEATER)
        return (lacking, bool(price or specimen), not is_goal, -done, action, arg), row


SCENE = Base
