"""One survivor's sheet at the GM table, where everything is set by hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import scenes
from core.gfx import icons
from core.scenes.survival.parts import captions, phrases
from core.scenes.survival.parts.form import Field, Form, words
from core.scenes.survival.party import faces
from core.scenes.survival.table import traits
from core.survival import gm
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import phases
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Arguments, Opener, Stage
    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Survivor


class Seat(Form):
    def __init__(self, stage: Stage, table: Table, survivor: Survivor) -> None:
        self._table = table
        self._survivor = survivor
        super().__init__(stage, captions.full_name(survivor.name, survivor.background))

    def fields(self) -> list[Field]:
        one = self._survivor
        dead = gm.is_dead(one)
        self.corner = icons.SKULL if dead else ""
        wounds = Field(
            words("table.wounds"),
            f"{one.wounds}/{one.slots()}",
            lambda step: gm.set_wounds(one, one.wounds + step),
        )
        if not one.room():
            wounds.note = words("table.dead" if dead else "table.no_slot")
        grit = f"{one.grit}/{one.max_grit()}"
        ailments = [tables.name(tables.STATUSES, bit) for bit in bits(one.status)]
        hand = " ".join([captions.face(card) for card in one.hand if card]) or words("table.none")
        hand = phrases.fit(90, hand, words("table.cards").format(one.focus_held()))
        ills = phrases.fit(76, ", ".join(ailments), words("table.ills").format(len(ailments)))
        fields = [
            self._door("check", "", scenes.Call, self._table, one),
            wounds,
            Field(words("table.grit"), grit, lambda step: gm.set_grit(one, one.grit + step)),
            self._door("pack", faces.slots(one), scenes.TablePack, self._table, one),
            self._door("statuses", ills, traits.Statuses, one),
            self._door("sheet", hand, scenes.Sheet, one, self._table),
            Field(words("table.ap"), one.ap, lambda step: gm.set_ap(one, one.ap + step)),
            self._door("domains", "", traits.Domains, one),
            self._door("knacks", "", traits.Knacks, self._table, one),
            Field(words("table.replace"), push=self._ask),
        ]
        if dead:
            fields[0] = fields.pop()  # the dead make no checks
        return fields

    def resume(self, replaced: object) -> None:
        if replaced:
            gm.replace(self._table, self._survivor.seat)
        if self._table.phase == phases.MAP:
            super().resume(None)
        else:
            self.stage.close()

    def _door(
        self, name: str, value: str, scene: Opener[*Arguments], *arguments: *Arguments
    ) -> Field:
        return Field(words("table." + name), value, push=lambda: self.stage.open(scene, *arguments))

    def _ask(self) -> None:
        question = words("table.sure_replace").format(faces.name(self._survivor))
        self.stage.open(
            Reader, self.title, question, faces.portrait(self._survivor), "Go on", "Back"
        )
