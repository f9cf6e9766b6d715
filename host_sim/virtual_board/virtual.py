"""A whole handheld, worked by its buttons."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO, StringIO
from types import SimpleNamespace
from typing import Any

from PIL import Image

from core.save.store import Save
from core.stage import Stage
from firmware.buttons import HOLD_MS
from firmware.loop import SLEEP_AFTER_MS, Loop
from host_sim import packing
from host_sim.profiles import profile_file
from host_sim.profiles.profile import Profile
from host_sim.virtual_board import circuitpython, script
from host_sim.virtual_board.circuit import TICK_MS, Circuit, Traffic
from host_sim.virtual_board.interpreter import Interpreter
from host_sim.virtual_board.words import words

TAP_MS = 60
HELD_A_MS = HOLD_MS + TAP_MS  # surely long enough to be B, or on two buttons PREVIOUS
LONGEST_ANIMATION_MS = 30_000


class GameCrashError(Exception):
    """The game crashed. The message is the traceback from the board's console."""


class VirtualBoard:
    """The real firmware on a modelled circuit. The same seed and keys give the same game."""

    def __init__(
        self,
        profile: Profile | str = profile_file.DEFAULT,
        *,
        seed: int = 0,
        open_save: Callable[[], Save] = Save,
        scene: Sequence[object] = (),
        circuit: Circuit | None = None,
        survive_crashes: bool = False,
    ) -> None:
        """Power on, at the title or at `scene`: the arguments for `Stage.start`."""
        self.profile = profile_file.load(profile) if isinstance(profile, str) else profile
        self.circuit = circuit or Circuit.of(self.profile)
        self.console = StringIO()
        self.ms = 0  # since the first picture; the circuit's clock moves in whole ticks
        self.last_frame = Traffic()
        self.loop: Loop | None = None  # None when a held button has skipped the game
        self._open_save = open_save
        self._entropy = random.Random(str(seed))
        self._survive_crashes = survive_crashes
        self._boot(scene)
        self._started_at = self.circuit.ms

    @property
    def stage(self) -> Stage:
        assert self.loop, "the game is not running"
        return self.loop.stage

    @property
    def lit(self) -> bool:
        """Whether the display is awake."""
        return self.loop is not None and self.loop.idle_ms < SLEEP_AFTER_MS

    def picture(self) -> Image.Image:
        """Return what the controller has made of the bytes on the bus."""
        return self.circuit.display.glass()

    def words(self) -> list[str]:
        """Return the lines of text on the glass."""
        return words(self.stage.scenes[-1]) if self.lit else []

    def play(self, keys: str) -> None:
        """Play a key script, such as "a right hold:a:500 wait:200"."""
        self.perform(script.parse(keys, "keys").steps)

    def perform(self, steps: Sequence[script.Step]) -> None:
        """Play parsed steps. Animations run to their end, unless the script times them itself."""
        for step, following in zip([None, *steps], [*steps, None], strict=True):
            match step:
                case script.Hold(key, ms):
                    self._hold(key, ms)
                case script.Switch(key, pressed):
                    self.switch(key, pressed)
                    if following:
                        continue
                case script.Wait(ms):
                    self.wait(ms)
                    continue
            if not isinstance(following, script.Wait):
                self.settle()

    def switch(self, key: str, pressed: bool) -> None:
        """Push a button down, or let it go. A key that is a long hold is that button too."""
        self.circuit.switch(self.profile.buttons[self.profile.switch_for(key)[0]], pressed)

    def wait(self, ms: int) -> None:
        """Run the firmware for a time."""
        self.ms += ms
        while self.circuit.ms - self._started_at < self.ms:
            if not self.loop:
                self.circuit.sleep(TICK_MS / 1000)
                continue
            try:
                self.loop.step()
            except circuitpython.Reload:
                self._boot((), power_on=False)
            else:
                self._inspect()

    def settle(self) -> None:
        """Run until nothing moves."""
        end = self.ms + LONGEST_ANIMATION_MS
        while self.loop and (self.stage.wait_ms or self.circuit.edges) and self.ms < end:
            self.wait(TICK_MS)

    def _hold(self, key: str, ms: int | None) -> None:
        ms = TAP_MS if ms is None else ms
        if self.profile.switch_for(key)[1]:
            ms = max(ms, HELD_A_MS)
        self.switch(key, True)
        self.wait(ms)
        self.switch(key, False)
        self.wait(TICK_MS)

    def _boot(self, scene: Sequence[object], power_on: bool = True) -> None:
        self.circuit.hertz = 0
        self.interpreter = self.new_interpreter(power_on)
        main = self.interpreter.load("firmware.main")
        self.loop = main.power_on(main.open_hardware(self.profile.name), *scene)
        self._inspect()

    def new_interpreter(self, power_on: bool = True) -> Interpreter:
        """Return CircuitPython as it is on this board before the program starts."""
        profile: dict[str, Any] = {}
        exec(self.profile.source(), {}, profile)
        stand_ins = circuitpython.modules(
            self.circuit, self.profile, self._entropy.randbytes, power_on
        )
        stand_ins[f"boards.{self.profile.name}"] = SimpleNamespace(**profile)
        stand_ins["firmware.circuitpython.saving"] = SimpleNamespace(open_save=self._open_save)
        functions = {
            "open": lambda *_: BytesIO(packing.pack()),
            "print": partial(print, file=self.console),
        }
        return Interpreter("circuitpython", stand_ins, functions)

    def _inspect(self) -> None:
        if self.circuit.traffic.size:
            self.last_frame, self.circuit.traffic = self.circuit.traffic, Traffic()
        if self.loop and self.loop.crashed and not self._survive_crashes:
            raise GameCrashError(self.console.getvalue())
