"""What a review hands on, and to which screen."""

from __future__ import annotations

from core.dive import table
from core.dive.names import WON


class Finding:
    """A verdict of `core.dive.review`, kept apart from it so that its code can be let go."""

    def __init__(self, verdict: int, move: int, doomed: int, possible: int) -> None:
        self.verdict = verdict
        self.move = move  # the first faulty one, from 0
        self.doomed = doomed  # it was fatal in this many of the `possible` rows
        self.possible = possible


def debrief(played: bytearray) -> str:
    """Return the scene that follows a dive. It takes the dive, what it earned, and a finding."""
    if not table.is_descent(played):
        return "core.scenes.dive.after.debrief"
    if table.result(played) == WON:
        return "core.scenes.descent.tally"
    return "core.scenes.descent.summary"
