"""One line of a list of moves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core.gfx import icons
from core.survival.state import tables

if TYPE_CHECKING:
    from typing import TypeAlias

    from core.scenes.survival.parts.session import Session
    from core.stage import Opener

    Door: TypeAlias = Opener[Session, int]

BACK: Final = 0  # as a row's action


class Row:
    """`action` is a move, a scene to open with the session and `arg`, or BACK."""

    def __init__(
        self, label: str, note: str, action: int | Door, arg: int = 0, value: str = ""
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
