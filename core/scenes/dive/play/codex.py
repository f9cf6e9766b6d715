"""The codex: every rule, script and process met so far."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.descent import kit
from core.dive import deal, progress, table
from core.ui.menu import Menu
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage


class Codex(Menu):
    """Lists what the dive being played brought first, then the rest from the start."""

    a_does = "Read"

    def __init__(self, stage: Stage, state: bytearray) -> None:
        if table.is_descent(state):
            rows = _descent_rows(state)
        else:
            rows = _dive_rows(table.dive(state), stage.save.progress)
        super().__init__(stage, "CODEX", rows)

    def choose(self, row: int) -> None:
        title = self.rows[row][0]
        text = assets.text("dive.codex." + title.lower())
        portrait = assets.blob("dive.portrait." + title.lower())
        self.stage.open(Reader, title, text, portrait, "OK", "Back")


def _dive_rows(playing: int, kept: bytearray) -> list[tuple[str, str]]:
    dives = [playing] + [
        dive
        for dive in range(1, max(playing, progress.unlocked(kept)) + 1)
        if dive < playing
        or (dive > playing and (progress.wins(kept, dive) or progress.losses(kept, dive)))
    ]
    return [
        (topic.upper(), f"dive {dive}")
        for dive in dives
        for topic in assets.text("dive.topics", dive).split()
    ]


def _descent_rows(state: bytearray) -> list[tuple[str, str]]:
    kinds = sorted(set(deal.roster(table.dive(state))))
    bought = [assets.text("descent.upgrade.topic", at) for at in kit.upgrades(deal.loadout(state))]
    basics = [topic for topic in assets.text("descent.basics").split() if topic not in bought]
    return (
        [(assets.text("dive.process", kind), "in this row") for kind in kinds]
        + [(topic.upper(), "bought") for topic in bought]
        + [(topic.upper(), "") for topic in basics]
    )


SCENE = Codex
