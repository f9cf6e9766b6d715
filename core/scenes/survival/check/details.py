"""Every point of a check, and every tag that it answers to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival.check import wording
from core.scenes.survival.parts import explained_list, glossary
from core.survival.state import tables

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.mechanics.checks import Check


class Why(explained_list.Codex):
    def __init__(self, stage: Stage, check: Check) -> None:
        needs = enumerate(check.challenge.tn_parts)
        entries = [(tables.PARTS, part, f"need {more:+d}") for part, more in needs if more]
        for part, which, more in check.bonus_parts:
            table, row = wording.source(part, which)
            entries.append((table, row, f"{more:+d}"))
        entries += [
            (tables.ITEMS, check.survivor.pack.items[tool[0]], "") for tool in check.tool_choices
        ]
        entries += explained_list.tag_entries(check.tags)
        entries += [(explained_list.TERMS, term, "") for term in glossary.OF_A_CHECK]
        super().__init__(stage, f"{check.free} against {check.tn}", entries)
