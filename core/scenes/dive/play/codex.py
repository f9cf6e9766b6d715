"""The codex: every rule, script and process met so far."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets
from core.descent import kit
from core.dive import deal, progress, table
from core.dive.names import RESTLESS
from core.ui.menu import Menu
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage


class Codex(Menu):
    """Lists what the dive being played brought first, then the rest from the start."""

    a_does = "Read"

    def __init__(self, stage: Stage, state: bytearray) -> None:
        if table.is_descent(state):
            self._topics = _descent_topics(state)
        else:
            self._topics = _dive_topics(table.dive(state), stage.save.progress)
        super().__init__(stage, "CODEX", [(topic.upper(), why) for topic, why in self._topics])

    def choose(self, row: int) -> None:
        topic = self._topics[row][0]
        text = assets.text("dive.codex." + topic)
        portrait = assets.blob("dive.portrait." + topic)
        self.stage.open(Reader, topic.upper(), text, portrait, "OK", "Back")


def _dive_topics(playing: int, kept: bytearray) -> list[tuple[str, str]]:
    dives = [playing] + [
        dive
        for dive in range(1, max(playing, progress.unlocked(kept)) + 1)
        if dive < playing
        or (dive > playing and (progress.wins(kept, dive) or progress.losses(kept, dive)))
    ]
    return [
        (topic, f"dive {dive}")
        for dive in dives
        for topic in assets.text("dive.topics", dive).split()
    ]


def _descent_topics(state: bytearray) -> list[tuple[str, str]]:
    kinds = sorted(set(deal.roster(table.dive(state))))
    bought = [assets.text("descent.upgrade.topic", at) for at in kit.upgrades(deal.loadout(state))]
    basics = [topic for topic in assets.text("descent.basics").split() if topic not in bought]
    rule = table.rule(state)
    return (
        ([(assets.text("descent.rule", rule), "its rule")] if rule > RESTLESS else [])
        + [(assets.text("dive.process", kind).lower(), "in this row") for kind in kinds]
        + [(topic, "bought") for topic in bought]
        + [(topic, "") for topic in basics]
    )
