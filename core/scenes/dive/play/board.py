"""The dive screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes, settings
from core.descent import depths
from core.dive import choices, modes, table
from core.dive.names import KILL, NO_SLOT, PLAYING, RECYCLE, SCRIPTS, TURNED, UPGRADE
from core.gfx import icons
from core.gfx.canvas import FLUSH_RIGHT, HEIGHT, INVERSE, PAGE, WIDTH
from core.scenes.dive.parts import rungs, view
from core.scenes.dive.parts.show import Show
from core.scenes.dive.parts.view import HAND_Y, NO_SCRIPT
from core.scenes.dive.play.picker import SCRIPT, SLOT, VERB, Picker
from core.stage import Scene
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_WORDS_SHOWN: Final = 2  # verbs that are not scripts stand as words beside the hand
_MORE_WORDS_X: Final = 81


class Board(Scene):
    """Plays the dive in `state`, from wherever it stands."""

    def __init__(self, stage: Stage, state: bytearray) -> None:
        super().__init__(stage)
        self.state = state
        self.picker = Picker()
        self.show: Show | None = None
        self.notice = ""  # stands in the bottom line until the next press
        self._swallows_press = False
        self._words: list[tuple[int, str]] = []
        self.rest()

    def press(self, button: int) -> None:
        was_showing = self.show
        if was_showing:
            self.stage.after(0)
            self.rest()
            if self._swallows_press:
                return
        self.notice = ""
        picker = self.picker
        if button == buttons.A:
            self.confirm()
        elif button != buttons.B:
            left_slot = picker.choice[SLOT]
            picker.step(buttons.step(button))
            if not was_showing:
                self.stage.repaint(lambda canvas: self._repaint_cursor(canvas, left_slot))
        elif picker.part == VERB:
            self.stage.open(scenes.DivePause, self.state)
        else:
            picker.back()

    def has_quick_kill(self) -> bool:
        is_set = settings.get(self.stage.save.settings, settings.QUICK_KILL)
        return bool(is_set) or modes.played_as(self.state) in (modes.AS_DESCENT, modes.AS_TERMINAL)

    def _has_sweep(self) -> bool:
        """A terminal has it. Elsewhere it is learnt at the Descent's depths."""
        is_terminal = modes.played_as(self.state) == modes.AS_TERMINAL
        return is_terminal or depths.has_gone_deeper(self.stage.save.descent)

    def confirm(self) -> None:
        """Answer A."""
        if move := self.picker.confirm():
            self.play(move)

    def play(self, move: int) -> None:
        state = self.state
        before = bytearray(state)
        events = choices.play(state, move)
        # A press that skips red does nothing else. On other beats, quick fingers lose no press.
        self._swallows_press = table.result(state) != PLAYING or table.beat(state) == 1
        self.show = Show(before, events)
        self.tick()

    def tick(self) -> None:
        if self.show and (ms := self.show.advance()):
            self.stage.play(self.show.sound)
            self.stage.after(ms)
        else:
            self.rest()

    def rest(self) -> None:
        """Stop any animation, and wait for the next move."""
        state = self.state
        # A press may have skipped the turns, and the backs of the cards do not show them.
        turns = [event.what for event in self.show.events].count(TURNED) if self.show else 0
        self.show = None
        if table.result(state) != PLAYING:
            self.stage.restart(scenes.DiveEnding, state)
            return
        self.picker.offer(state, self.has_quick_kill(), self._has_sweep())
        self._words = [
            (verb, assets.text("dive.verb", verb)) for verb in self.picker.verbs if verb >= SCRIPTS
        ]
        slot = table.scanned_slot(state)
        if turns:
            self.notice = assets.text("dive.turned", turns > 1).format(turns)
        elif slot != NO_SLOT:
            name = assets.text("dive.process", table.face(state, slot))
            self.notice = assets.text("dive.scanned").format(slot + 1, name)

    def draw(self, canvas: Canvas) -> None:
        if self.show:
            self.show.draw(canvas)
            return
        view.draw_table(canvas, self.state)
        if self.picker.part == SLOT:
            self._toggle_aim(canvas, self.picker.choice[SLOT])
        self._draw_controls(canvas)

    def _draw_controls(self, canvas: Canvas) -> None:
        """Draw all that lies below the row."""
        picker = self.picker
        verb, script, _ = picker.choice
        if verb == UPGRADE and picker.part == SCRIPT:
            rungs.draw_ladder(canvas, self.state, script)
        else:
            lit = verb if verb < SCRIPTS else NO_SCRIPT if picker.part == VERB else script
            hand_end = view.draw_hand(canvas, self.state, NO_SCRIPT if verb >= KILL else lit)
            self._draw_words(canvas, verb, hand_end <= _MORE_WORDS_X)
        self.draw_prompt(canvas)

    def draw_prompt(self, canvas: Canvas) -> None:
        """Say in the bottom line what A would do."""
        if self.notice:
            canvas.text(self.notice, 0, chrome.FOOTER_Y)
            return
        part = self.picker.part
        verb, script, slot = self.picker.choice
        if part == VERB and verb == RECYCLE and not table.can_bank(self.state):
            does = assets.text("dive.banks_nothing")
        elif part == VERB:
            does = assets.text("dive.does", verb)
        elif part == SCRIPT:
            does = assets.text("dive.with", verb).format(assets.text("dive.verb", script))
        else:
            does = assets.text("dive.aim", verb).format(slot + 1, slot + 2)
        chrome.footer(canvas, does, "Menu" if part == VERB else "Back")

    def _draw_words(self, canvas: Canvas, chosen: int, has_room: bool) -> None:
        words = self._words
        first = 0
        for at, (verb, _) in enumerate(words):
            if verb == chosen:
                first = max(0, at + 1 - _WORDS_SHOWN)
        shown = words[first : first + _WORDS_SHOWN]
        y = chrome.FOOTER_Y - len(shown) * PAGE
        for verb, word in shown:
            canvas.text(word, WIDTH - 1, y, FLUSH_RIGHT | INVERSE * (verb == chosen))
            y += PAGE
        if has_room and first:
            canvas.text(icons.UP, _MORE_WORDS_X, HAND_Y)
        if has_room and first + _WORDS_SHOWN < len(words):
            canvas.text(icons.DOWN, _MORE_WORDS_X, HAND_Y + PAGE)

    def _toggle_aim(self, canvas: Canvas, slot: int) -> None:
        view.toggle_aim(canvas, self.state, self.picker.choice[VERB], slot)

    def _repaint_cursor(self, canvas: Canvas, left_slot: int) -> None:
        if self.picker.part == SLOT:
            self._toggle_aim(canvas, left_slot)
            self._toggle_aim(canvas, self.picker.choice[SLOT])
            canvas.clear(chrome.FOOTER_Y, PAGE)
            self.draw_prompt(canvas)
        else:
            canvas.clear(HAND_Y, HEIGHT - HAND_Y)
            self._draw_controls(canvas)
