"""A survivor's sheet, every line of it explained."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival import codex, looks
from core.survival import numbers, tables
from core.survival.survivor import bits

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.survivor import Survivor


class Sheet(codex.Codex):
    def __init__(self, stage: Stage, survivor: Survivor, weekly_event: int = 0) -> None:
        status, none, trait, knack, body, weekly = looks.say("sheet").split("|")
        entries = [(tables.STATUSES, bit, status) for bit in bits(survivor.status)]
        for domain in range(numbers.DOMAINS):
            scars = survivor.scars[domain]
            score = f"{looks.SUITS[domain]} {survivor.domains[domain]}"
            entries.append((tables.DOMAINS, domain, f"Scar -{scars}  {score}" if scars else score))
        hand = "".join([f" {looks.face(card)}" for card in survivor.hand if card])
        entries += [
            (codex.TERMS, codex.AP, f"{survivor.ap}/{survivor.max_ap()}"),
            (codex.TERMS, codex.GRIT, f"{survivor.grit}/{survivor.max_grit()}"),
            (codex.TERMS, codex.FOCUS, looks.fit(92, hand or none, f"{hand.count(' ')} cards")),
            (codex.TERMS, codex.WOUND, f"{survivor.wounds}/{survivor.slots()}"),
            (tables.BACKGROUNDS, survivor.background, trait),
        ]
        for mask in survivor.tag_sources:
            entries += codex.tag_entries(mask)
        entries += [(tables.KNACKS, row, knack) for row in bits(survivor.knacks)]
        entries += [(tables.AUGMENTS, row, body) for row in bits(survivor.augments)]
        if weekly_event:
            entries.append((tables.EVENTS, weekly_event, weekly))
        super().__init__(stage, looks.full_name(survivor.name, survivor.background), entries)


SCENE = Sheet
