"""Plays presses through the real main loop, and prints what each frame cost.

The game is imported only inside functions, so that the heap's baseline can be taken without it.
The measuring methods are generators that yield after asking for a collection, because the
WebAssembly interpreter collects only between calls from outside.
"""

from __future__ import annotations

import gc
from binascii import crc32
from typing import TYPE_CHECKING, Any, Final

from core.buttons import A
from firmware.codes import NOTHING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from firmware.loop import Loop

_IDLE_FRAMES: Final = 100
_PAUSE_MS: Final = 250  # that a quick player leaves between a picture and the next press
_heap: Any = gc  # with the methods that only the boards' interpreters have


class Meter:
    """Prints the lines that host_sim.bench.frames reads."""

    def __init__(
        self, loop: Loop, baseline: int, clock: Callable[[], int], sent: Callable[[], int]
    ) -> None:
        from core import modules

        self.modules = modules
        self.loop = loop
        self.baseline = baseline
        self.clock = clock
        self.sent = sent
        self.button = NOTHING
        self.real_poll = loop.buttons.poll
        setattr(loop.buttons, "poll", self.poll)  # noqa: B010 (a method, replaced on purpose)

    def poll(self, elapsed: int) -> int:
        self.real_poll(elapsed)
        button, self.button = self.button, NOTHING
        return button

    def clear(self) -> Iterator[None]:
        """Empty the save and unload all the code, as if the power had gone."""
        from core.stage import Scene

        self.loop.stage.start(Scene)
        self.modules.let_go()
        for section in self.loop.stage.save.sections:
            section[:] = bytes(len(section))
        yield

    def fill(self, section: int, at: int, piece: bytes) -> Iterator[None]:
        self.loop.stage.save.sections[section][at : at + len(piece)] = piece
        yield

    def begin(self, seed: bytes) -> Iterator[None]:
        """Show the title."""
        from core import scenes
        from core.stage import Stage

        loop = self.loop
        loop.stage = Stage(loop.stage.save, seed, False)
        loop.stage.start(scenes.Title)
        while loop.stage.wait_ms:
            loop.stage.elapse(loop.stage.wait_ms)
        loop.show()
        loop.speaker.stop()
        while loop.chore():
            yield

    def walk(self, keys: bytes) -> Iterator[None]:
        """Press each key, and let its animation play out."""
        for key in keys:
            self.button = key
            yield from self.measure("press" if key >= A else "cursor", self.loop.step)
            while self.loop.stage.wait_ms:
                yield from self.measure("tick", self.tick)

    def weigh(self, keys: bytes, wanted: bytes) -> Iterator[None]:
        """Play unseen. After each `wanted` frame, let the kept code go and print the heap."""
        stage = self.loop.stage
        frame = 0
        for key in keys:
            stage.press(key)
            while True:
                if wanted[frame]:
                    self.modules.let_go()
                    gc.collect()
                    yield
                print("kept", wanted[frame] and _heap.mem_alloc() - self.baseline)
                frame += 1
                if not stage.wait_ms:
                    break
                stage.elapse(stage.wait_ms)
        self.modules.let_go()  # with no idle time to make room, the prompt would find none

    def idle(self) -> Iterator[None]:
        """Leave the buttons alone."""
        while self.loop.chore():
            yield
        sent, used = self.sent(), _heap.mem_alloc()
        for _ in range(_IDLE_FRAMES):
            self.loop.step()
        used = _heap.mem_alloc() - used
        print("frame idle 0", self.sent() - sent, used, 0, 0)

    def tick(self) -> None:
        self.loop.stage.elapse(self.loop.stage.wait_ms)
        self.loop.show()

    def state(self) -> int:
        stage = self.loop.stage
        checksum = id(type(stage.scenes[-1])) & 0xFFFFFF
        for section in stage.save.sections:
            checksum = crc32(section, checksum)
        return checksum

    def measure(self, kind: str, action: Callable[[], None]) -> Iterator[None]:
        loop, clock = self.loop, self.clock
        reads, sent = self.modules.reads, self.sent()
        state = kind == "cursor" and self.state()
        used = _heap.mem_alloc()
        started = clock()  # after the heap is read, which takes milliseconds
        action()
        micros = clock() - started
        garbage = _heap.mem_alloc() - used
        if loop.crashed:
            raise RuntimeError("the game crashed")
        if self.modules.reads != reads:
            kind = "load"
        elif kind == "cursor" and state != self.state():
            kind = "press"
        # The chores get the time that they would have in play. The first is the save's.
        loop.speaker.stop()
        chores: list[int] = []
        while sum(chores) < (loop.stage.wait_ms or _PAUSE_MS) * 1000:
            started = clock()
            if not loop.chore():
                break
            chores.append(clock() - started)
            yield
        print("frame", kind, micros, self.sent() - sent, garbage, chores[0], max(chores[1:] or [0]))
