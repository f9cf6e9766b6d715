"""The pages that come before a depth, a process or a rule is first met."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets
from core.descent import depths, run
from core.dive import deal, names, progress, table
from core.ui.reader import Reader

if TYPE_CHECKING:
    from core.stage import Stage

_WELCOME: Final = names.GAP  # its bit among the processes that have been met


def welcome(stage: Stage, state: bytearray) -> None:
    """Open the page of the run's depth, if this is the first run there."""
    depth = run.depth(state)
    if depth:
        is_first = not depths.has_gone_deeper(state)
        if run.welcome(state):
            words = assets.text("descent.depth.welcome", depth)
            words += "\f" + assets.text("descent.welcome", True) if is_first else ""
            title = f"DEPTH {depth}: " + assets.text("descent.depth.name", depth)
            carry = depths.get(depth, depths.CARRY)
            stage.open(Reader, title, words.format(carry), b"", "Begin", "Skip")
    elif run.meet(state, _WELCOME):
        stage.open(Reader, "THE DESCENT", assets.text("descent.welcome"), b"", "Begin", "Skip")


def stranger(stage: Stage, state: bytearray) -> int:
    """Return a process of the chosen roster that is new to the player, or 0. It is new no more."""
    for kind in deal.roster(table.dive(state)):
        if run.meet(state, kind) and not _was_in_a_won_dive(stage.save.progress, kind):
            return kind
    return 0


def process(stage: Stage, kind: int) -> int:
    """Open a process's page. Return the lesson that it offers, or 0."""
    name = assets.text("dive.process", kind)
    portrait = assets.blob("dive.portrait." + name.lower())
    habit = assets.text("descent.introduction", kind)
    lesson = assets.blob("descent.lessons")[kind]
    a_does, b_does = ("Lesson", "Skip it") if lesson else ("OK", "Back")
    stage.open(Reader, "NEW: " + name, habit, portrait, a_does, b_does)
    return lesson


def rule(stage: Stage, number: int) -> None:
    topic = assets.text("descent.rule", number)
    page = assets.text("dive.codex." + topic)
    portrait = assets.blob("dive.portrait." + topic)
    stage.open(Reader, "RULE: " + topic.upper(), page, portrait, "OK", "Back")


def _was_in_a_won_dive(kept: bytearray, kind: int) -> bool:
    topic = assets.text("dive.process", kind).lower()
    return any(
        progress.wins(kept, dive) and topic in assets.text("dive.topics", dive).split()
        for dive in range(1, progress.unlocked(kept) + 1)
    )
