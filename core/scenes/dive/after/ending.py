"""How a dive ended: a splash, then the whole row face up, and why."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import assets, buttons, scenes, sounds
from core.descent import run
from core.dive import autopsy, bookmark, modes, progress, table
from core.dive.modes import AS_DESCENT, AS_LESSON, AS_TERMINAL
from core.dive.names import EXECUTED, NO_SLOT, WON
from core.gfx import font
from core.gfx.canvas import CENTRE, HEIGHT, INVERT, LARGE, PAGE, WIDTH
from core.scenes.dive.parts import cards, lineup
from core.stage import Scene, way
from core.ui import chrome

if TYPE_CHECKING:
    from core.gfx.canvas import Canvas
    from core.stage import Stage

_SPLASH_MS: Final = 1100


def explain(state: bytearray) -> str:
    """Say in a sentence which card flipped and why, or how else the dive ended."""
    result = table.result(state)
    if result == WON and table.dive(state) == progress.last_dive():
        return assets.text("dive.won_last")
    if result == WON and progress.has_earned(state, progress.OPENED_DESCENT):
        return assets.text("descent.opened")
    if result == WON and table.is_descent(state) and (opened := run.opens(state)):
        return assets.text("descent.opens").format(opened)
    if result != EXECUTED:
        sentence = assets.text("dive.won" if result == WON else "dive.traced")
        return sentence.format(table.cycle(state))
    slot = table.flipped_slot(state)
    name = assets.text("dive.process", table.kind(state, slot))
    sentence = assets.text("dive.death", autopsy.cause(state))
    return sentence.format(card=f"{name} {slot + 1}", other=table.culprit_slot(state) + 1)


class Ending(Scene):
    """The dive stays in the save until this has been seen, so a power cut cannot hide it."""

    def __init__(self, stage: Stage, state: bytearray) -> None:
        super().__init__(stage)
        self._state = state
        self._played_as = modes.played_as(state)
        if self._played_as == AS_DESCENT:
            run.settle(state)
        else:
            progress.finish(stage.save.progress, state)
        self._result = table.result(state)
        self._title = assets.text("dive.result", self._result)
        self._lines = font.wrap(explain(state), WIDTH)
        self._is_splash = True
        stage.play(sounds.VICTORY if self._result == WON else sounds.DEATH)
        stage.after(_SPLASH_MS)

    def tick(self) -> None:
        self._is_splash = False

    def press(self, button: int) -> None:
        if self._is_splash:
            self.stage.after(0)
            self.tick()
        elif button >= buttons.A:
            self._leave()

    def _leave(self) -> None:
        stage, state = self.stage, self._state
        if self._played_as == AS_TERMINAL:
            # The saved campaign (no mode, any seats), now that the player has jacked out.
            stage.restart(scenes.SurvivalResume, None, 1, True)
        elif self._played_as == AS_LESSON:
            if not table.is_descent(state):
                bookmark.rewind(stage.save.dive)
            stage.restart(scenes.School, table.dive(state))
        elif self._played_as != AS_DESCENT:
            self._debrief_or_review()
        elif self._result == WON:
            stage.restart(scenes.Audit, state, way(scenes.Tally))
        else:
            stage.restart(scenes.DescentSummary)

    def _debrief_or_review(self) -> None:
        kept, state = self.stage.save.progress, self._state
        if self._result == WON and not progress.has_clean_mark(kept, table.dive(state)):
            debrief = way(scenes.Debrief)
            skip = None if progress.awaits_review(kept, state) else debrief
            self.stage.restart(scenes.Audit, state, debrief, skip)
        else:
            self.stage.open(scenes.Debrief)

    def draw(self, canvas: Canvas) -> None:
        state = self._state
        flipped = table.flipped_slot(state) if self._result == EXECUTED else NO_SLOT
        if self._is_splash:
            self._draw_splash(canvas, flipped)
            return
        chrome.header(canvas, self._title, f"CYCLE {table.cycle(state)}/{table.trace(state)}")
        slots = table.width(state)
        # Once a row has stirred, where its dead lie says nothing.
        as_dealt = self._result == WON and table.rule(state)
        for slot in range(slots):
            kind = (table.dealt_kind if as_dealt else table.killed_kind)(state, slot)
            x = cards.left(slots, slot)
            lineup.draw_card(canvas, kind, x, slot == flipped, table.is_alive(state, slot))
        chrome.lines(canvas, self._lines, 0, lineup.TEXT_Y)
        chrome.footer(canvas, "Try again" if self._played_as == AS_LESSON else "Go on")

    def _draw_splash(self, canvas: Canvas, flipped: int) -> None:
        subject = "breach" if self._result == WON else "trace"
        if flipped != NO_SLOT:
            subject = assets.text("dive.process", table.kind(self._state, flipped)).lower()
        portrait = assets.blob("dive.portrait." + subject)
        canvas.blit(assets.blob("dive.rays" if self._result == WON else "dive.static"), 0, 0)
        canvas.blit(portrait, (WIDTH - portrait[0]) // 2, PAGE)
        canvas.text(self._title, WIDTH // 2, HEIGHT - 2 * PAGE, CENTRE | LARGE)
        if self._result != WON:
            canvas.fill(0, HEIGHT - 2 * PAGE, WIDTH, 2 * PAGE, INVERT)
