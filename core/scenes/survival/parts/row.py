"""One line of a list of moves."""

from __future__ import annotations

from core.gfx import icons
from core.survival.state import tables


class Row:
    """`action` is a move, a scene to open with the session and `arg`, or "" for back."""

    def __init__(
        self, label: str, note: str, action: int | str, arg: int = 0, value: str = ""
    ) -> None:
        self.label = label
        self.note = note
        self.action = action
        self.arg = arg
        self.value = value
        self.refusal = 0
        self.mark = ""  # drawn before the value
        self.is_dangerous = False

    def refuse(self, refusal: int) -> None:
        """Lock the row, and say why."""
        self.refusal = refusal
        self.mark = icons.LOCK
        self.note = tables.name(tables.REFUSALS, refusal)
