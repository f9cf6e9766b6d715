"""Keeps a virtual board in step with the wall clock, the player and the window."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable
from itertools import count
from pathlib import Path

import pygame

from host_sim.support.errors import UserError
from host_sim.virtual_board import film
from host_sim.virtual_board.circuit import TICK_MS, Traffic
from host_sim.virtual_board.recorder import Recorder
from host_sim.virtual_board.script import Switch, Wait
from host_sim.virtual_board.virtual import HELD_A_MS
from host_sim.window.controls import Controls
from host_sim.window.handheld import Handheld
from host_sim.window.piezo import Piezo
from host_sim.window.view import FRAMES_IN_OVERLAY, View

_LONGEST_TURN_MS = 100  # time spent dragging the window or suspended is not caught up
_STATUS_SECONDS = 4
_TOGGLES = {pygame.K_o: "overlay", pygame.K_m: "mute"}


class App:
    """The window. After `open_video`, use it in a `with` block and `turn` until that is False."""

    def __init__(self, board: Handheld, scale: int, recorder: Recorder | None = None) -> None:
        self._board = board
        self._recorder = recorder
        self._view = View(board, scale)
        self._controls = Controls()
        self._piezo = Piezo()
        self._clock = pygame.time.Clock()
        self._tools: set[str] = set()
        self._film: film.Film | None = None
        self._frames: deque[Traffic] = deque([board.last_frame], FRAMES_IN_OVERLAY)
        self._status, self._status_until = "", 0.0
        self._standing_status = ""  # shown when there is no other
        self._alarm = ""
        self._drawn: object = None
        self._console_shown = 0
        board.circuit.watchers.append(self._note_frame)

    def __enter__(self) -> "App":
        return self

    def __exit__(self, *_: object) -> None:
        if self._film:
            self._toggle_gif()
        pygame.quit()

    def turn(self) -> bool:
        """Take the player's input, run the board for the time that has passed, and draw."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT or (
                event.type == pygame.KEYDOWN
                and event.key == pygame.K_q
                and event.mod & pygame.KMOD_CTRL
            ):
                return False
            self._handle(event)
        elapsed = min(self._clock.tick(1000 // TICK_MS), _LONGEST_TURN_MS)
        circuit = self._board.circuit
        # A sleeping board's clock stands still, so a night left open adds nothing to a recording.
        if self._board.lit or circuit.edges or circuit.pressed:
            self._do(Wait(elapsed))
        self._piezo.tone(0 if "mute" in self._tools else circuit.hertz)
        self._show_console()
        self._draw()
        return True

    def _handle(self, event: pygame.event.Event) -> None:
        for switch in self._controls.handle(event):
            button, is_hold = self._board.profile.switch_for(switch.key)
            if not is_hold:
                self._do(switch)
            elif switch.pressed:
                for step in (Switch(button, True), Wait(HELD_A_MS), Switch(button, False)):
                    self._do(step)
        if event.type == pygame.WINDOWEXPOSED:
            self._drawn = None
        elif event.type == pygame.KEYDOWN:
            if event.key in _TOGGLES:
                self._tools ^= {_TOGGLES[event.key]}
            elif event.key == pygame.K_s:
                self._write("png", lambda path: film.save_png(self._board.picture(), path))
            elif event.key == pygame.K_g:
                self._toggle_gif()

    def _do(self, step: Switch | Wait) -> None:
        if self._recorder:
            self._recorder.add(step)
        if isinstance(step, Wait):
            self._board.wait(step.ms)
        else:
            self._board.switch(*step)

    def _toggle_gif(self) -> None:
        self._tools ^= {"gif"}
        if self._film:
            self._write("gif", self._film.save)
            self._film = None
        else:
            self._film = film.Film(self._board.circuit)
            self._announce("Recording a GIF: press G again to save it")

    def _write(self, suffix: str, save: Callable[[Path], None]) -> None:
        paths = (Path(f"thirdbeat-{number:03}.{suffix}") for number in count(1))
        path = next(path for path in paths if not path.exists())
        try:
            save(path)
        except UserError as error:
            self._announce(str(error))
        else:
            self._announce(f"Saved {path}")

    def _announce(self, status: str) -> None:
        print(status, flush=True)
        self._status, self._status_until = status, time.monotonic() + _STATUS_SECONDS

    def _note_frame(self) -> None:
        if self._board.last_frame is not self._frames[-1]:
            self._frames.append(self._board.last_frame)

    def _show_console(self) -> None:
        console = self._board.console.getvalue()
        sys.stderr.write(console[self._console_shown :])
        self._console_shown = len(console)

    def _draw(self) -> None:
        lit = self._controls.held | self._tools
        status = self._status if time.monotonic() < self._status_until else self._standing_status
        state = (self._board.circuit.display.revision, lit, status, self._alarm, self._frames[-1])
        if state != self._drawn:
            self._drawn = state
            self._view.draw(lit, status, self._alarm, self._frames if "overlay" in lit else None)


def open_video() -> None:
    """Get ready to open a window, or say why not."""
    remedy = "`thirdbeat run` plays without one"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"cannot open a window ({error}); {remedy}") from None
    # With no desktop, SDL falls back to a window that nobody can see or close.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv("SDL_VIDEODRIVER"):
        raise UserError(f"there is no desktop to open a window on; {remedy}")
    pygame.font.init()
