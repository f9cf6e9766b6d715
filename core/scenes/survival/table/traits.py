"""The lists behind a seat at the GM table: statuses, Knacks, Domains and Scars."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.gfx import icons
from core.scenes.survival.parts import captions, phrases
from core.scenes.survival.parts.form import Field, Form, words
from core.scenes.survival.party import faces
from core.survival import gm
from core.survival.state import tables
from core.survival.terms import domains
from core.ui.menu import Menu

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Survivor


class Statuses(Form):
    note_lines = 2

    def __init__(self, stage: Stage, survivor: Survivor) -> None:
        self._survivor = survivor
        super().__init__(stage, faces.name(survivor) + ": statuses")

    def fields(self) -> list[Field]:
        return [self._status(bit) for bit in range(tables.count(tables.STATUSES))]

    def _status(self, bit: int) -> Field:
        survivor = self._survivor
        text = tables.name(tables.STATUSES, bit) + "|" + tables.about(tables.STATUSES, bit)
        box = icons.FULL_BOX if survivor.status >> bit & 1 else icons.EMPTY_BOX
        return Field(text, box, push=lambda: gm.toggle_status(survivor, 1 << bit))


class Knacks(Menu):
    note_lines = 2

    def __init__(self, stage: Stage, table: Table, survivor: Survivor) -> None:
        self._table, self._survivor = table, survivor
        rows = [self._row(knack) for knack in range(1, tables.count(tables.KNACKS))]
        super().__init__(stage, faces.name(survivor) + ": Knacks", rows)

    def note(self, row: int) -> str:
        return tables.about(tables.KNACKS, row + 1)

    def choose(self, row: int) -> None:
        gm.toggle_knack(self._table, self._survivor, row + 1)
        self.rows[row] = self._row(row + 1)

    def _row(self, knack: int) -> tuple[str, str]:
        box = icons.FULL_BOX if self._survivor.knacks >> knack & 1 else icons.EMPTY_BOX
        return tables.name(tables.KNACKS, knack), box


class Domains(Form):
    note_lines = 2

    def __init__(self, stage: Stage, survivor: Survivor) -> None:
        self._survivor = survivor
        super().__init__(stage, faces.name(survivor) + ": Domains")

    def fields(self) -> list[Field]:
        return [field for domain in range(domains.DOMAINS) for field in self._domain(domain)]

    def _domain(self, domain: int) -> list[Field]:
        one = self._survivor
        name = captions.SUITS[domain] + " " + tables.name(tables.DOMAINS, domain)
        score, scars = one.domains[domain], one.scars[domain]
        about = name + "|" + phrases.say("create.domain", domain)
        return [
            Field(about, score, lambda step: gm.set_domain(one, domain, score + step)),
            Field(
                words("table.scars"), scars, lambda step: gm.set_scars(one, domain, scars + step)
            ),
        ]
