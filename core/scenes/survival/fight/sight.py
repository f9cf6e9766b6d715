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
    line = ""  # the latest news
    means = hurt = ""  # the survivor's
    intent = stance = ""
    is_open = False  # the enemy has just been foiled
    # These follow the cursor.
    note = threat = ""
    is_imminent = False

    def __init__(self) -> None:
        self.choices: list[Choice | None] = []
