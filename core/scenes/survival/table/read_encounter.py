"""An encounter for the GM to read out, with every option's terms. Nothing is applied."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.scenes.survival.parts import change_words
from core.survival import gm
from core.survival.state import tables
from core.survival.state.encounter_rows import Encounter
from core.survival.state.survivor import bits
from core.survival.terms import changes
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.state.campaign import Table
    from core.survival.state.encounter_rows import Branch, Option


class Script(Reader):
    """It opens where the GM left off."""

    def __init__(self, stage: Stage, table: Table) -> None:
        self._table = table
        encounter = Encounter(table.read_out)
        options = [encounter.option(index) for index in range(encounter.count)]
        story = [encounter.story] + [f"{n}. {one.label}" for n, one in enumerate(options, 1)]
        pages = ["\n".join(story)] + [_terms(n, one) for n, one in enumerate(options, 1)]
        super().__init__(stage, encounter.name, "\f".join(pages), b"", "Done", "Table")
        self.page = min(table.read_page, len(self.pages) - 1)

    def press(self, button: int) -> None:
        super().press(button)
        if self._table.reading:
            gm.keep_place(self._table, self.page, True)

    def finish(self, agreed: bool | None) -> None:
        gm.keep_place(self._table, 0 if agreed else self.page, False)
        self.stage.close()


def _say(name: str) -> str:
    return assets.text("encounter.table." + name)


def _terms(number: int, option: Option) -> str:
    lines = [f"{number}. {option.label}", option.locked]
    if option.price:
        lines.append(_say("pay").format(change_words.listed(option.price)))
    if option.trigger:
        trigger = tables.name(tables.TAGS, bits(option.trigger)[0])
        lines.append(_say("check").format(trigger, option.tn))
    elif option.tn:
        lines.append(_say("luck").format(option.tn))
    lines += _told(option.success)
    if option.tn:
        lines += [_say("failure")] + _told(option.failure)
    return "\n".join([line for line in lines if line])


def _told(branch: Branch) -> list[str]:
    lines = [branch.tale, change_words.listed(branch.effects).strip(".")]
    for kind, row in branch.effects:
        if kind == changes.LATER:
            lines.append(_say("later").format(Encounter(row).name))
    return lines
