"""All that the fight's screen shows."""

from __future__ import annotations


class Choice:
    """A move, and what is said while the cursor is on it. So moving the cursor needs no rules."""

    label = odds = note = ""
    threat = ""  # the third beat, as the move would leave it
    is_imminent = False
    spent = 0  # a bit for each card that it would take
    drawbacks = 0

    def __init__(self, action: int, arg: int) -> None:
        self.move = action, arg


class Sight:
    """Words, as `reading` and `choices` leave them for `view`."""

    title = pips = ""  # the enemy, and its Resolve
    pictured = ""  # the name of the picture, which changes with a Guardian's form
    picture = b""
    line = ""  # the news, which covers the hand while it is told
    means = hurt = ""  # the survivor's
    intent = stance = ""
    is_open = False  # hits on the enemy need less
    zone = ""  # said only from far off
    note = ""  # on the move or the card under the cursor

    def __init__(self) -> None:
        self.choices: list[Choice | None] = []
        self.hand: list[tuple[int, str]] = []  # each card's slot and face

    def choice(self, cursor: int) -> Choice:
        """Return the one under the cursor. From the hand that is the last, which is no move."""
        choice = self.choices[min(cursor, len(self.choices) - 1)]
        assert choice
        return choice
