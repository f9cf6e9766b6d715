"""The work that a Base offers: upgrades, research and crafting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival import looks
from core.scenes.survival.panel import BACK, Panel, Row
from core.survival import actions, goods, numbers, projects, refusals, rules, tables

if TYPE_CHECKING:
    from core.scenes.survival.session import Session
    from core.stage import Stage


class Base(Panel):
    def __init__(self, stage: Stage, session: Session, arg: int = 0) -> None:
        super().__init__(stage, session)

    def refresh(self) -> None:
        game = self.game
        self.title = self.session.turn() or "Projects"
        self.corner = f"Food {goods.food(game, game.actor)}, {game.actor.ap} AP"
        # Work in hand comes first, and what lacks materials last.
        ranked = [
            (bool(projects.refusal(game, *move)), -projects.terms(game, *move)[0], move)
            for move in projects.offers(game)
        ]
        rows = [self._row(*move) for _, _, move in sorted(ranked)]
        self.show(rows or [Row(looks.say("base.done"), "", BACK)])

    def explain(self, row: Row) -> str:
        if row.action == actions.BREW:
            return tables.about(tables.ITEMS, numbers.MUTAGEN)
        table = tables.UPGRADES if row.action == actions.BUILD else tables.AUGMENTS
        return tables.about(table, row.arg) if row.action else " "

    def _row(self, action: int, arg: int) -> Row:
        game = self.game
        done, needed, tn, supplies = projects.terms(game, action, arg)
        table = tables.UPGRADES if action == actions.BUILD else tables.AUGMENTS
        name = "" if action == actions.BREW else tables.name(table, arg)
        specimen = ""
        if action == actions.RESEARCH:
            specimen = tables.name(tables.ITEMS, tables.AUGMENT_ITEM[arg])
        label, note = looks.action_words(action, 1)
        label = label.format(name)
        note = note.format(tn, needed - done, specimen)
        if supplies:
            note += f", {supplies} food"
        elif action != actions.RESEARCH:
            label += f" {done}/{needed}"
        row = self.offer(label, note, action, arg)
        refusal = rules.refusal(game, action, arg)
        if refusal == refusals.NO_SPECIMEN:
            row.note = looks.say("base.needs").format(specimen)
        elif refusal == refusals.NO_SUPPLIES:
            row.note = looks.say("base.needs").format(f"{supplies} food")
        return row


SCENE = Base
