"""A survivor's items at the GM table: added, worn, handed over and taken away."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import buttons, sounds
from core.scenes.survival.parts import captions
from core.scenes.survival.parts.form import Field, Form, words
from core.scenes.survival.party import faces
from core.survival import gm
from core.survival.mechanics import holdings
from core.survival.state import columns, tables
from core.survival.terms import named_rows
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Survivor


_PAGE_ROWS: Final = 5


def _describe(item: int) -> str:
    return tables.name(tables.ITEMS, item) + "|" + tables.about(tables.ITEMS, item)


class TablePack(Form):
    note_lines = 2

    def __init__(self, stage: Stage, table: Table, survivor: Survivor) -> None:
        self._table = table
        self._survivor = survivor
        super().__init__(stage, faces.name(survivor) + "'s pack")

    def fields(self) -> list[Field]:
        survivor = self._survivor
        self.corner = f"{survivor.room()} free"
        add = Field(words("table.add_item"), push=self._add)
        if not survivor.room():
            add.note = words("table.no_slot")
        return [add] + [self._item(slot) for slot in survivor.pack.filled()]

    def _add(self) -> None:
        if self._survivor.room():
            self.stage.open(Catalogue, self._survivor)
        else:
            self.stage.play(sounds.REFUSE)

    def _item(self, slot: int) -> Field:
        survivor = self._survivor
        item = survivor.pack.items[slot]
        return Field(
            _describe(item),
            captions.wear(item, survivor.pack.uses[slot]),
            push=lambda: self.stage.open(TableItem, self._table, survivor, slot),
        )


class TableItem(Form):
    def __init__(self, stage: Stage, table: Table, owner: Survivor, slot: int) -> None:
        self._others = [one for one in table.party if one is not owner]
        self._owner = owner
        self._slot = slot
        self._item = owner.pack.items[slot]
        super().__init__(stage, tables.name(tables.ITEMS, self._item))

    def fields(self) -> list[Field]:
        item = self._item
        fields = [Field(words("table.remove"), push=self._remove)]
        fields += [self._gift(taker) for taker in self._others]
        if item == named_rows.SUPPLIES or holdings.wears(item):
            wear = captions.wear(item, self._owner.pack.uses[self._slot])
            fields.insert(0, Field(words("table.uses"), wear, self._wear))
        return fields

    def _wear(self, step: int) -> None:
        pack = self._owner.pack
        gm.set_uses(self._owner, self._slot, pack.uses[self._slot] + step)
        if not pack.items[self._slot]:
            self.stage.close()

    def _remove(self) -> None:
        gm.take(self._owner, self._slot)
        self.stage.close()

    def _gift(self, taker: Survivor) -> Field:
        def give() -> None:
            if gm.hand_over(self._owner, self._slot, taker):
                self.stage.close()
            else:
                self.stage.play(sounds.REFUSE)

        text = words("table.give").format(faces.name(taker))
        return Field(text, f"{taker.room()} free", push=give)


class Catalogue(Menu):
    """Every item, by name. Left and right turn a page."""

    a_does = "Add"
    note_lines = 1

    def __init__(self, stage: Stage, survivor: Survivor) -> None:
        self._survivor = survivor
        self._items = tables.column("items.by_name")
        super().__init__(stage, "Add an item", [("", "")] * len(self._items))

    def row(self, at: int) -> tuple[str, str]:
        """Read a name as it is drawn: all of them at once would break up a small heap."""
        return tables.name(tables.ITEMS, self._items[at]), ""

    def note(self, row: int) -> str:
        return captions.tag_line(columns.ITEM_TAGS[self._items[row]])

    def press(self, button: int) -> None:
        if button in (buttons.LEFT, buttons.RIGHT):
            self.cursor = (self.cursor + _PAGE_ROWS * buttons.step(button)) % len(self.rows)
        else:
            super().press(button)

    def choose(self, row: int) -> None:
        gm.give(self._survivor, self._items[row])
        self.stage.play(sounds.FIND)
        self.stage.close()
