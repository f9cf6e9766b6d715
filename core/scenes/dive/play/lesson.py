"""A lesson: the dive screen, with a guide who speaks before some moves and asks for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes, sounds
from core.dive import bookmark, lessons, progress, table
from core.gfx import font, icons
from core.gfx.canvas import FLUSH_RIGHT, WIDTH
from core.scenes.dive.parts.view import HAND_Y, draw_table
from core.scenes.dive.play import way_back
from core.scenes.dive.play.board import Board
from core.scenes.dive.play.picker import SLOT, parts
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

SPEECH_WIDTH: Final = WIDTH - 9  # leaves room for the A button's mark


class Lesson(Board):
    """After the guided moves the player kills alone, until few enough cards are left."""

    def __init__(self, stage: Stage, state: bytearray) -> None:
        self._number = table.dive(state)
        self.wanted = 0  # the move that the guide asks for, if any
        self.speech: list[list[str]] = []
        super().__init__(stage, state)

    def rest(self) -> None:
        number = self._number
        if lessons.is_passed(self.state):
            self.show = None
            self.stage.play(sounds.SUCCESS)
            self._say(assets.text("lesson.farewell", number))
            return
        super().rest()
        played = table.beats_played(self.state)
        self.wanted = lessons.wanted(self.state)
        if played <= lessons.guided_moves(number):
            self._say(assets.text(f"lesson.speech.{number}", played))
            self.notice = ""

    def has_quick_kill(self) -> bool:
        # A lesson goes a beat at a time, but the Descent's players know the standard kill.
        return table.is_descent(self.state) and not lessons.wanted(self.state)

    def play(self, move: int) -> None:
        save = self.stage.save
        is_kept = not table.is_descent(self.state)
        if is_kept:
            bookmark.note(save.dive, self.state, move)
        super().play(move)
        if is_kept and lessons.is_passed(self.state):
            progress.mark_seen(save.progress, self._number)
        self._swallows_press = True  # or it could dismiss the guide's next words unread

    def press(self, button: int) -> None:
        if not self.speech:
            super().press(button)
        elif button == buttons.B:
            self.stage.open(scenes.DivePause, self.state)
        elif button == buttons.A:
            self.speech.pop(0)
            if not self.speech and lessons.is_passed(self.state):
                way_back.from_lesson(self.stage, self.state)

    def confirm(self) -> None:
        if self._is_astray():
            self.stage.play(sounds.REFUSE)
        else:
            super().confirm()

    def draw(self, canvas: Canvas) -> None:
        if not self.speech:
            super().draw(canvas)
            return
        face = table.kind if lessons.shows_faces(self._number) else table.face
        draw_table(canvas, self.state, face)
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
