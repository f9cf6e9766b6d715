"""The GM's own menu: what concerns the whole table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes, sounds
from core.scenes.survival.parts import captions
from core.scenes.survival.parts.form import Field, Form, words
from core.scenes.survival.parts.page import Page
from core.stage import way
from core.survival import gm
from core.survival.state import cards, columns, tables
from core.survival.state.encounter_rows import Encounter
from core.survival.terms import sizes
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.state.campaign import Table


class World(Form):
    note_lines = 2

    def __init__(self, stage: Stage, table: Table) -> None:
        self._table = table
        super().__init__(stage, "GM menu")

    def fields(self) -> list[Field]:
        stage = self.stage
        question = way(Reader, "New day", words("table.sure_new_day"), b"", "New day", "Back")
        fields = [
            Field(words("table.flip"), push=self._flip),
            Field(words("table.encounter"), push=lambda: self._read_out(True)),
            Field(words("table.new_day"), push=lambda: stage.open(*question)),
            Field(words("pause.options"), push=lambda: stage.open(scenes.Options)),
            Field(words("pause.leave"), push=lambda: stage.restart(scenes.MainMenu)),
        ]
        if self._table.seats < sizes.MOST_SEATS:
            fields.insert(3, Field(words("table.add"), push=self._add))
        if row := self._table.read_out:
            again = words("table.read_again").format(Encounter(row).name)
            fields.insert(1, Field(again, push=lambda: self._read_out(False)))
        return fields

    def resume(self, agreed: object) -> None:
        super().resume(agreed)
        if agreed:
            gm.new_day(self._table)
            self.stage.switch(
                scenes.Story, [Page("New day", "dawn", words("table.dawn"), sounds.NIGHT)]
            )

    def _flip(self) -> None:
        card = gm.flip(self._table)
        enemy = columns.ENEMY_OF_CARD[card]
        text = words("table.card").format(
            tables.name(tables.ITEMS, columns.ITEM_OF_CARD[card]),
            tables.name(tables.ENEMIES, enemy),
            tables.column("enemies.tn")[enemy],
            columns.ENEMY_RESOLVE[enemy],
            ", ".join(
                [
                    tables.name(tables.INTENTS, row)
                    for row in tables.column("enemies.intents", enemy)
                ]
            ),
            cards.intensity(card),
        )
        picture = "enemy." + tables.key(tables.ENEMIES, enemy)
        self.stage.switch(
            scenes.Story, [Page("Drawn: " + captions.face(card), picture, text, sounds.FIND)]
        )

    def _read_out(self, is_next: bool) -> None:
        gm.read_on(self._table, is_next)
        self.stage.close()

    def _add(self) -> None:
        gm.replace(self._table, self._table.seats)
        self.stage.close()
