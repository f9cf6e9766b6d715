"""Plays presses through the real main loop, and prints what each one cost.

The game is imported only inside functions, so that the heap's baseline can be taken without it.
The measuring methods are generators that yield after asking for a collection, because the
WebAssembly interpreter collects only between calls from outside.
"""

from __future__ import annotations

import gc
import sys
from binascii import crc32
from typing import TYPE_CHECKING, Any, Final

from core.buttons import A
from firmware.codes import NOTHING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from firmware.loop import Loop

_IDLE_FRAMES: Final = 100
_CHORES: Final = 3  # idle frames that the loop may spend on compaction and collection
_heap: Any = gc  # with the methods that only the boards' interpreters have


class Meter:
    """Prints the fields of a host_sim.bench.samples.Sample for each frame."""

    def __init__(
        self, loop: Loop, baseline: int, clock: Callable[[], int], sent: Callable[[], int]
    ) -> None:
        self.loop = loop
        self.baseline = baseline
        self.clock = clock
        self.sent = sent
        self.button = NOTHING
        self.garbage = self.stretch_began = self.modules = self.kept = 0
        self.real_poll = loop.buttons.poll
        setattr(loop.buttons, "poll", self.poll)  # noqa: B010 (a method, replaced on purpose)

    def poll(self, elapsed: int) -> int:
        self.real_poll(elapsed)
        button, self.button = self.button, NOTHING
        return button

    def end_stretch(self) -> None:
        """Keep the most allocated in one stretch. A collection can come between two."""
        now = _heap.mem_alloc()
        self.garbage = max(self.garbage, now - self.stretch_began)
        self.stretch_began = now

    def watch_imports(self) -> None:
        """Make each module's loading a stretch, where the collector never runs unasked."""
        builtins: Any = __import__("builtins")
        real_import = builtins.__import__

        def watched(*arguments: Any) -> Any:
            count = len(sys.modules)
            if count != self.modules:
                self.modules = count
                self.end_stretch()
            return real_import(*arguments)

        builtins.__import__ = watched

    def begin(self, sections: tuple[bytes, ...], seed: bytes) -> Iterator[None]:
        """Show the title, as if the power had come on with this save."""
        from core.stage import Scene, Stage

        loop = self.loop
        save = loop.stage.save
        loop.stage.start(Scene)
        for section, content in zip(save.sections, sections):
            section[:] = content + bytes(len(section) - len(content))
        loop.stage = Stage(save, seed, False)
        loop.stage.power_on()
        while loop.stage.wait_ms:
            self.tick()
        loop.show()
        gc.collect()
        yield
        self.kept = _heap.mem_alloc() - self.baseline

    def walk(self, keys: bytes) -> Iterator[None]:
        """Press each key, and let its animation play out."""
        for key in keys:
            self.button = key
            yield from self.measure("press" if key >= A else "cursor", self.loop.step)
            while self.loop.stage.wait_ms:
                yield from self.measure("tick", self.tick)
            started = self.clock()
            self.loop.stage.save.tidy()
            print("sample tidy", self.situation()[0], self.clock() - started, 0, 0, self.kept, 0)

    def idle(self) -> Iterator[None]:
        """Leave the buttons alone."""
        for _ in range(_CHORES):
            self.loop.step()
        yield from self.measure("idle", self.rest)

    def tick(self) -> None:
        self.loop.stage.elapse(self.loop.stage.wait_ms)
        self.loop.show()

    def rest(self) -> None:
        for _ in range(_IDLE_FRAMES):
            self.loop.step()

    def situation(self) -> tuple[str, int]:
        """Name the scene and the state. Holding the scene itself would keep its code in memory."""
        stage = self.loop.stage
        return type(stage.scenes[-1]).__name__, crc32(b"".join(stage.save.sections))

    def measure(self, kind: str, action: Callable[[], None]) -> Iterator[None]:
        reads = _reads()
        situation = self.situation()
        sent = self.sent()
        self.garbage = 0
        self.stretch_began = _heap.mem_alloc()
        clock = int if kind == "idle" else self.clock  # a board's clock makes garbage of its own
        started = clock()  # after the heap is read, which takes milliseconds
        action()
        micros = clock() - started
        self.end_stretch()
        if self.loop.crashed or self.loop.rescues:
            raise RuntimeError("the game crashed")
        self.loop.speaker.stop()
        if kind in ("cursor", "press", "tick") and _reads() != reads:
            kind = "load"
        elif kind == "cursor" and situation != self.situation():
            kind = "press"
        _let_go()
        gc.collect()
        yield
        before = self.kept
        kept = self.kept = _heap.mem_alloc() - self.baseline
        garbage = self.garbage
        peak = max(before, kept) + garbage
        print("sample", kind, self.situation()[0], micros, self.sent() - sent, garbage, kept, peak)


def _reads() -> int:
    from core import modules

    return modules.reads


def _let_go() -> None:
    from core import modules

    modules.let_go()
