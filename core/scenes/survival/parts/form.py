"""A menu whose rows can be dials as well as buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import assets, buttons
from core.gfx import icons
from core.ui.menu import Menu

if TYPE_CHECKING:
    from collections.abc import Callable

    from core.stage import Stage


def words(name: str) -> str:
    """Return a row's "label|note" from group.toml."""
    return assets.text("survival." + name)


class Field:
    """A row. A dial's `turn` is given -1 or 1. A button's `push` answers A."""

    def __init__(
        self,
        text: str,
        value: object = "",
        turn: Callable[[int], object] | None = None,
        push: Callable[[], object] | None = None,
    ) -> None:
        self.label, _, self.note = text.partition("|")
        self.value = str(value)
        self.turn = turn
        self.push = push


class Form(Menu):
    """Left and right turn a dial. For three buttons, A grips it, and any direction turns it."""

    note_lines = 1

    def __init__(self, stage: Stage, title: str) -> None:
        super().__init__(stage, title, [])
        self._gripped = False
        self._read()

    def fields(self) -> list[Field]:
        """Return the rows, as things stand now."""
        return []

    def note(self, row: int) -> str:
        return self._fields[row].note

    def cover(self) -> None:
        self._fields: list[Field] = []
        self.rows = []

    def resume(self, result: object) -> None:
        self._read()

    def press(self, button: int) -> None:
        field = self._fields[self.cursor]
        step = buttons.step(button)
        if field.turn and step and (self._gripped or button in (buttons.LEFT, buttons.RIGHT)):
            field.turn(-step if button in (buttons.UP, buttons.DOWN) else step)
        elif self._gripped or (field.turn and button == buttons.A):
            self._gripped = not self._gripped
        elif field.push and button == buttons.A:
            field.push()
        else:
            super().press(button)
            self._label_buttons()
            return
        self._read()

    def _read(self) -> None:
        self._fields = fields = self.fields()
        self.cursor = min(self.cursor, len(fields) - 1)
        self._label_buttons()
        self.rows = []
        for row, field in enumerate(fields):
            dial = field.turn and (row == self.cursor or not self._gripped)
            value = f"{icons.LEFT} {field.value} {icons.RIGHT}" if dial else field.value
            self.rows.append((field.label, value))

    def _label_buttons(self) -> None:
        verb = "Change" if self._fields[self.cursor].turn else "Choose"
        self.a_does, self.b_does = ("Done", "") if self._gripped else (verb, "Back")
