"""All that the fight's screen shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from core.scenes.survival.fight.choices import Choice


class Sight:
    """Words, as `reading` leaves them for `view`."""

    title = pips = ""  # the enemy, and its Resolve
    pictured = ""  # the name of the picture, which changes with a Guardian's form
    picture = b""
    line = ""  # the news, which covers the hand while it is told
    means = hurt = ""  # the survivor's
    intent = stance = ""
    is_open = False  # hits on the enemy need less
    # These follow the cursor.
    note = threat = ""
    is_imminent = False
    spent = 0  # a bit for each card that the move would take

    def __init__(self) -> None:
        self.choices: list[Choice | None] = []
        self.hand: list[tuple[int, str]] = []  # each card's slot and face
