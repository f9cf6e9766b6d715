"""The GM names a check: its Domain, its TN, and any tags that it matches."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import icons
from core.scenes.survival.parts import captions, phrases
from core.scenes.survival.parts.form import Field, Form, words
from core.scenes.survival.party import faces
from core.survival import gm
from core.survival.mechanics import difficulty
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import domains, tags

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Survivor

_FIRST_TN: Final = 12


class Call(Form):
    """It starts from the last check's Domain and TN, since one danger often tests everyone."""

    def __init__(self, stage: Stage, table: Table, survivor: Survivor) -> None:
        self._table = table
        self._seat = survivor.seat
        self._domain = table.check_domain
        self._tn = sum(table.tn_parts) or _FIRST_TN
        self._trigger = 0
        self.setting = 0
        super().__init__(stage, "A check for " + faces.name(survivor))

    def fields(self) -> list[Field]:
        none = words("table.none")
        domain = captions.SUITS[self._domain] + " " + tables.name(tables.DOMAINS, self._domain)
        names = captions.tag_names(self.setting)
        setting = phrases.fit(80, ", ".join(names) or none, words("table.tags").format(len(names)))
        trigger = "".join(captions.tag_names(self._trigger)) or none
        return [
            Field(words("table.domain"), domain, self._turn_domain),
            Field(words("table.tn"), self._tn, self._turn_tn),
            Field(words("table.call"), push=self._call),
            Field(words("table.trigger"), trigger, self._turn_trigger),
            Field(words("table.setting"), setting, push=lambda: self.stage.open(Setting, self)),
        ]

    def _turn_domain(self, step: int) -> None:
        self._domain = (self._domain + step) % domains.DOMAINS
        self._trigger = 0

    def _turn_tn(self, step: int) -> None:
        self._tn = min(max(1, self._tn + step), gm.MOST_TN)

    def _turn_trigger(self, step: int) -> None:
        masks = [1 << bit for bit in bits(tags.TRIGGERS)]
        ring = [0] + [mask for mask in masks if difficulty.domain_of(mask) == self._domain]
        self._trigger = ring[(ring.index(self._trigger) + step) % len(ring)]

    def _call(self) -> None:
        gm.call(self._table, self._seat, self._domain, self._tn, self._trigger | self.setting)
        self.stage.close()


class Setting(Form):
    """Ticks the tags of the enemy or the surroundings."""

    note_lines = 2

    def __init__(self, stage: Stage, call: Call) -> None:
        self._call = call
        super().__init__(stage, "Against")

    def fields(self) -> list[Field]:
        return [self._tag(bit) for bit in bits(tags.SYNERGIES)]

    def _tag(self, bit: int) -> Field:
        call = self._call

        def toggle() -> None:
            call.setting ^= 1 << bit

        box = icons.FULL_BOX if call.setting >> bit & 1 else icons.EMPTY_BOX
        return Field(
            tables.name(tables.TAGS, bit) + "|" + tables.about(tables.TAGS, bit), box, push=toggle
        )
