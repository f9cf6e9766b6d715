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

    value = ""
    mark = ""  # drawn before the value
    refusal = 0
    is_dangerous = opens_check = False
    is_cleared = False  # its forecast holds nothing to refuse or to ask about

    def __init__(
        self, label: str, note: str, action: int | Door, arg: int = 0, value: str = ""
    ) -> None:
        self.label = label
        self.note = note
        self.action = action
        self.arg = arg
        if value:
            self.value = value

    def refuse(self, refusal: int) -> None:
        """Lock the row, and say why."""
        self.refusal = refusal
        self.mark = icons.LOCK
        self.note = tables.name(tables.REFUSALS, refusal)
