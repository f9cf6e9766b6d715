"""The main loop: a press or a timer, then the save, the picture and the sound, in that order."""

from __future__ import annotations

import gc
import os
import sys
from typing import TYPE_CHECKING, Final

from core import modules, scenes, settings, start_up
from core.stage import Stage
from firmware import heap
from firmware.buttons import Buttons
from firmware.codes import NOTHING, TICKS_MASK
from firmware.speaker import Speaker

if TYPE_CHECKING:
    from typing import Any

    from core.save.store import Save
    from firmware.panel import Panel
    from firmware.ports import Hardware

DIM_AFTER_MS: Final = 60_000
SLEEP_AFTER_MS: Final = 180_000  # the screen
DEEP_SLEEP_AFTER_MS: Final = 360_000  # the chip

_CONTRASTS: Final = b"\xcf\x60\x20"  # for each choice of brightness
_DIM_CONTRAST: Final = 1
_ENTROPY_BYTES: Final = 8


class Loop:
    """Runs the game. Call `step` for ever."""

    @start_up.only
    def __init__(
        self, hardware: Hardware, panel: Panel, save: Save, scene: tuple[Any, ...] | None
    ) -> None:
        """Start at a scene with its arguments, at the title for (), or after a sleep for None."""
        if scene is None:
            scene = (scenes.SaveNotice,) if save.notice else (scenes.MainMenu, True)
        modules.learn_names()
        self.hardware = hardware
        self.panel = panel
        self.buttons = Buttons(hardware)
        self.speaker = Speaker(hardware)
        self.stage = self._new_stage(save)
        self._anchors = heap.claim() if sys.implementation.name == "circuitpython" else None
        self.crashed = False
        self.idle_ms = 0
        self._untidy = self._littered = self._collected = False
        try:
            self.stage.start(*scene or (scenes.Title,))
            self.show()
        except Exception as error:
            self._crash(error)
        self._then = hardware.ticks()

    def step(self) -> None:
        """Do the most urgent thing. With nothing to do, rest: no allocation, no bus traffic."""
        now = self.hardware.ticks()
        elapsed = (now - self._then) & TICKS_MASK
        self._then = now
        stage = self.stage
        try:
            button = self.buttons.poll(elapsed)
            asleep = self.idle_ms >= SLEEP_AFTER_MS
            if button != NOTHING:
                self.idle_ms = 0
                if asleep:
                    self.buttons.ignore_held()
                else:
                    stage.press(button)
                self.show()
                # However long that took, an animation's first picture gets its full time.
                self._then = self.hardware.ticks()
            elif asleep:
                self._doze(elapsed)
            else:
                self.speaker.update()
                stage.elapse(elapsed)
                self.idle_ms += elapsed
                if stage.dirty:
                    self.show()
                else:
                    self._spend_idle_time()
        except Exception as error:  # never KeyboardInterrupt: Ctrl-C must reach the runtime
            self._crash(error)

    def show(self) -> None:
        """Store what has changed, and only then let the player see or hear it."""
        stage = self.stage
        chosen = stage.save.settings
        if stage.dirty:
            if not self.crashed:
                stage.save.commit()
                self._untidy = True
            stage.draw()
            canvas, panel = stage.canvas, self.panel
            flipped = settings.get(chosen, settings.FLIP) ^ panel.upside_down
            panel.show(canvas.pixels, settings.get(chosen, settings.PANEL), flipped, canvas.red)
            self._littered = True
        self._light()
        if stage.sound and not settings.get(chosen, settings.SOUND):
            self.speaker.play(stage.sound)
        stage.sound = 0

    def _light(self) -> None:
        if self.idle_ms < DIM_AFTER_MS:
            brightness = settings.get(self.stage.save.settings, settings.BRIGHTNESS)
            self.panel.light(_CONTRASTS[brightness])
        else:
            self.panel.light(_DIM_CONTRAST if self.idle_ms < SLEEP_AFTER_MS else 0)

    def _doze(self, elapsed: int) -> None:
        self.idle_ms += elapsed
        if self.idle_ms < DEEP_SLEEP_AFTER_MS:
            self.hardware.rest(True)
        else:
            self.idle_ms = SLEEP_AFTER_MS
            # With a notice the game is not being saved, so it is in memory alone.
            self.hardware.sleep(not self.stage.save.notice)

    def _spend_idle_time(self) -> None:
        if not self.chore():
            self.hardware.rest(False)
        if self.idle_ms >= DIM_AFTER_MS:
            self._light()

    def chore(self) -> bool:
        """Do one chore, if any is left, so that the buttons are looked at again before the next."""
        if self._untidy and not self.speaker.playing:  # compaction would drag a note out
            self._untidy = False
            self.stage.save.tidy()
        elif self._littered:
            # Collecting now keeps the collector from running between a press and its picture.
            self._littered = False
            self._collected = True
            gc.collect()
        elif self._collected:
            self._collected = False
            self._littered = modules.tidy()
            if not self._littered:
                heap.skip_gaps(modules.room())
        else:
            return False
        return True

    def _crash(self, error: Exception) -> None:
        """Show what happened. Nothing more is stored: the state may hold half a move."""
        if self.crashed:
            raise error
        self.crashed = True
        self._untidy = False
        self.idle_ms = 0
        self.speaker.stop()
        # Free the game's memory, in case that is what ran out.
        self.stage.scenes.clear()
        modules.forget()
        gc.collect()
        self.stage = self._new_stage(self.stage.save)
        from firmware.crash import announce

        announce(self, error)

    def _new_stage(self, save: Save) -> Stage:
        stage = Stage(save, os.urandom(_ENTROPY_BYTES), self.buttons.three)
        stage.two_buttons = self.buttons.two
        if len(self.panel.controllers) > 1:
            stage.panels = self.panel.controllers
        return stage
