"""An encounter for the GM to read out, with every option's terms. Nothing is applied."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival.parts import encounter_wording as wording
from core.survival.mechanics import encounter_deck
from core.survival.state import tables
from core.survival.state.encounter_rows import Encounter
from core.survival.state.survivor import bits
from core.survival.terms import encounter_terms
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.state.campaign import Table
    from core.survival.state.encounter_rows import Option, Outcome


class Script(Reader):
    def __init__(self, stage: Stage, table: Table) -> None:
        encounter = Encounter(encounter_deck.read_out(table))
        options = [encounter.option(index) for index in range(encounter.count)]
        story = [encounter.story] + [f"{n}. {one.label}" for n, one in enumerate(options, 1)]
        pages = ["\n".join(story)] + [_terms(n, one) for n, one in enumerate(options, 1)]
        super().__init__(stage, encounter.name, "\f".join(pages))


def _terms(number: int, option: Option) -> str:
    lines = [f"{number}. {option.label}", option.locked]
    if option.price.effects:
        lines.append(wording.say("table.pay").format(wording.listed(option.price)))
    if option.trigger:
        trigger = tables.name(tables.TAGS, bits(option.trigger)[0])
        lines.append(wording.say("table.check").format(trigger, option.tn))
    elif option.tn:
        lines.append(wording.say("table.luck").format(option.tn))
    lines += _told(option.success)
    if option.tn:
        lines += [wording.say("table.failure")] + _told(option.failure)
    return "\n".join([line for line in lines if line])


def _told(outcome: Outcome) -> list[str]:
    lines = [outcome.tale, wording.listed(outcome).strip(".")]
    for kind, row in outcome.effects:
        if kind == encounter_terms.LATER:
            lines.append(wording.say("table.later").format(Encounter(row).name))
    return lines


SCENE = Script
