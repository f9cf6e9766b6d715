"""A lesson: the dive screen, with a guide who speaks before some moves and asks for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, sounds
from core.dive import table
from core.dive.names import WON
from core.gfx import font, icons
from core.gfx.canvas import FLUSH_RIGHT, WIDTH
from core.scenes.dive.parts.view import HAND_Y, draw_table
from core.scenes.dive.play.board import Board
from core.scenes.dive.play.picker import SLOT, parts
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

SPEECH_WIDTH: Final = WIDTH - 9  # leaves room for the A button's mark
_FIRST_OPEN: Final = 4


class Lesson(Board):
    """After the guided moves the player kills alone, until few enough cards are left."""

    def __init__(self, stage: Stage, state: bytearray) -> None:
        self._number = table.dive(state)
        self._is_passed = False
        self.wanted = 0  # the move that the guide asks for, if any
        self.speech: list[list[str]] = []
        super().__init__(stage, state)

    def rest(self) -> None:
        number = self._number
        if table.result(self.state) > WON:
            super().rest()
        elif len(table.living(self.state)) <= assets.blob("lesson.spare", number)[0]:
            self.show = None
            self._is_passed = True
            self.stage.play(sounds.SUCCESS)
            self._say(assets.text("lesson.farewell", number))
        else:
            super().rest()
            played = table.beats_played(self.state)
            guided = assets.blob("lesson.moves", number)
            self.wanted = int.from_bytes(guided[2 * played : 2 * played + 2], "big")
            if 2 * played <= len(guided):
                self._say(assets.text(f"lesson.speech.{number}", played))
                self.notice = ""

    def has_quick_kill(self) -> bool:
        return False  # a lesson goes a beat at a time

    def play(self, move: int) -> None:
        super().play(move)
        self._swallows_press = True  # or it could dismiss the guide's next words unread

    def press(self, button: int) -> None:
        if not self.speech:
            super().press(button)
        elif button == buttons.B:
            self.stage.open("core.scenes.dive.play.pause", self.state)
        elif button == buttons.A:
            self.speech.pop(0)
            if self._is_passed and not self.speech:
                self.stage.restart("core.scenes.dive.menu", self._number, True)

    def confirm(self) -> None:
        if self._is_astray():
            self.stage.play(sounds.REFUSE)
        else:
            super().confirm()

    def draw(self, canvas: Canvas) -> None:
        if not self.speech:
            super().draw(canvas)
            return
        # The first lessons teach how to find a face. The rest start from knowing them all.
        draw_table(canvas, self.state, table.kind if self._number >= _FIRST_OPEN else table.face)
        chrome.lines(canvas, self.speech[0], 0, HAND_Y)
        canvas.text(icons.BUTTON_A, WIDTH, chrome.FOOTER_Y, FLUSH_RIGHT)

    def draw_prompt(self, canvas: Canvas) -> None:
        if not self._is_astray():
            super().draw_prompt(canvas)
            return
        part = self.picker.part
        goal = parts(self.wanted)[part]
        name = f"card {goal + 1}" if part == SLOT else assets.text("dive.verb", goal)
        canvas.text(assets.text("dive.guide").format(name), 0, chrome.FOOTER_Y)

    def _is_astray(self) -> bool:
        part = self.picker.part
        return bool(self.wanted) and self.picker.choice[part] != parts(self.wanted)[part]

    def _say(self, text: str) -> None:
        self.speech = [font.wrap(page, SPEECH_WIDTH) for page in text.split("\f") if page]


SCENE = Lesson
