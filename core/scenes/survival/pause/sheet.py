"""A survivor's sheet, every line of it explained."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival.parts import captions, explained_list, glossary, phrases
from core.survival.state import tables
from core.survival.state.survivor import bits
from core.survival.terms import domains

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.state.campaign import Table
    from core.survival.state.survivor import Survivor


class Sheet(explained_list.Codex):
    def __init__(self, stage: Stage, survivor: Survivor, table: Table) -> None:
        status, none, trait, knack, body, cards = phrases.say("sheet").split("|")
        entries = [(tables.STATUSES, bit, status) for bit in bits(survivor.status)]
        for domain in range(domains.DOMAINS):
            scars = survivor.scars[domain]
            score = f"{captions.SUITS[domain]} {survivor.domains[domain]}"
            entries.append((tables.DOMAINS, domain, f"Scar -{scars}  {score}" if scars else score))
        hand = "".join([f" {captions.face(card)}" for card in survivor.hand if card])
        entries += [
            (explained_list.TERMS, glossary.AP, f"{survivor.ap}/{survivor.max_ap()}"),
            (explained_list.TERMS, glossary.GRIT, f"{survivor.grit}/{survivor.max_grit()}"),
            (
                explained_list.TERMS,
                glossary.FOCUS,
                phrases.fit(92, hand or none, cards.format(survivor.focus_held())),
            ),
            (explained_list.TERMS, glossary.WOUND, f"{survivor.wounds}/{survivor.slots()}"),
            (tables.BACKGROUNDS, survivor.background, trait),
        ]
        for mask in survivor.tag_sources:
            entries += explained_list.tag_entries(mask)
        entries += [(tables.KNACKS, row, knack) for row in bits(survivor.knacks)]
        entries += [(tables.AUGMENTS, row, body) for row in bits(survivor.augments)]
        entries += [(name, row, phrases.say("boon." + name)) for name, row in table.boons() if row]
        super().__init__(stage, captions.full_name(survivor.name, survivor.background), entries)
