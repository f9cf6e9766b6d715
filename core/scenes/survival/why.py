"""Every point of a check, and every tag that it answers to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core.scenes.survival import codex, reckoning
from core.survival import tables

if TYPE_CHECKING:
    from core.stage import Stage
    from core.survival.checks import Check


class Why(codex.Codex):
    def __init__(self, stage: Stage, check: Check) -> None:
        entries = [(tables.PARTS, part, f"TN {more:+d}") for part, more in check.tn_parts]
        for part, which, more in check.bonus_parts:
            table, row = reckoning.source(part, which)
            entries.append((table, row, f"{more:+d}"))
        entries += [
            (tables.ITEMS, check.survivor.pack.items[tool[0]], "") for tool in check.tool_choices
        ]
        entries += codex.tag_entries(check.tags)
        entries += [(codex.TERMS, term, "") for term in codex.CHECK_TERMS]
        super().__init__(stage, f"{check.free} against TN {check.tn}", entries)


SCENE = Why
