"""The stack of scenes, and all that the firmware needs to know of the game.

A scene asks for a change of screen, and the stage makes it once the scene's method has returned.
By then nothing refers to a closed scene, so its code can make way for the next one's.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import modules, rng, settings
from core.gfx.canvas import CENTRE, INVERSE, WIDTH, Canvas
from core.save import notice

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NewType, TypeAlias, TypeVarTuple

    from core.save.store import Save

    Arguments = TypeVarTuple("Arguments")
    # A scene's class, or its name in core.scenes.
    Opener: TypeAlias = Callable[["Stage", *Arguments], "Scene"]
    Way = NewType("Way", tuple[Any, ...])

_QUARTERS_AT_SPEED: Final = b"\x04\x02\x07"  # normal, fast, slow
_ALL: Final = 255  # scenes to close
_PRESSES_WARNED: Final = 4
_MOST_CHANGES: Final = 32  # for one press; a damaged save can send two screens to and fro


def way(scene: Opener[*Arguments], *arguments: *Arguments) -> Way:
    """Return a scene with its arguments, to be opened later, as by `stage.restart(*way)`."""
    return (scene,) + arguments  # type: ignore[return-value]


class Scene:
    """One screen. Its constructor takes the stage, then the arguments given to `open`."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def press(self, button: int) -> None:
        """Answer a button."""

    def tick(self) -> None:
        """Take the next step of an animation: the time given to `Stage.after` is up."""

    def cover(self) -> None:
        """Let go of whatever `resume` can make again: another scene is opening above."""

    def resume(self, result: Any) -> None:
        """Carry on: the scene above has closed with `result`."""

    def draw(self, canvas: Canvas) -> None:
        """Draw the whole screen on a blank canvas, and change nothing else."""


class Stage:
    """Passes presses and time to the top scene, and has it draw."""

    def __init__(self, save: Save, entropy: bytes, three_buttons: bool) -> None:
        self.save = save
        self.three_buttons = three_buttons
        self.two_buttons = False  # they act as three: a held NEXT is PREVIOUS
        self.panels: tuple[str, ...] = ()  # the PANEL setting's choices, if the board has any
        self.canvas = Canvas()
        self.scenes: list[Scene] = []
        self.dirty = False  # the canvas is out of date
        self.sound = 0  # for the firmware to start, and then clear
        self.wait_ms = 0  # until the top scene's tick, or 0 if nothing moves
        # A fault at power-on has its own screen. One that starts in play gets a banner.
        self._warnings_left = 0 if save.notice == notice.UNSAVED else _PRESSES_WARNED
        self._change: tuple[int, Any, tuple[Any, ...]] | None = None
        self._painter: Callable[[Canvas], None] | None = None
        self._generator = bytearray(rng.SIZE)
        rng.seed(self._generator, 0, entropy)

    # What the firmware calls.

    def start(self, scene: Opener[*Arguments], *arguments: *Arguments) -> None:
        """Close every scene and show this one, at once. A scene calls `restart` instead."""
        self.restart(scene, *arguments)
        self._settle()

    def press(self, button: int) -> None:
        """Pass on a press."""
        self.scenes[-1].press(button)
        if self._warning():
            self._warnings_left -= 1
            self._painter = None
        self._settle()

    def elapse(self, ms: int) -> None:
        """Let time pass. This allocates nothing unless an animation takes a step."""
        if self.wait_ms:
            self.wait_ms = max(0, self.wait_ms - ms)
            if not self.wait_ms:
                self.scenes[-1].tick()
                self._settle()

    def draw(self) -> None:
        """Bring the canvas up to date."""
        try:
            (self._painter or self._draw_whole)(self.canvas)
        except MemoryError:  # kept code leaves room for a line of pixels only in pieces
            modules.let_go()
            self._draw_whole(self.canvas)
        if self._warning():
            self.canvas.text("  Saving has failed  ", WIDTH // 2, 0, CENTRE | INVERSE)
        self._painter = None
        self.dirty = False

    # What scenes call. Of several changes of screen asked for in one go, the last holds.

    def open(self, scene: Opener[*Arguments], *arguments: *Arguments) -> None:
        """Show a scene above this one."""
        self._change = (0, scene, arguments)

    def switch(self, scene: Opener[*Arguments], *arguments: *Arguments) -> None:
        """Show a scene in place of this one."""
        self._change = (1, scene, arguments)

    def restart(self, scene: Opener[*Arguments], *arguments: *Arguments) -> None:
        """Show a scene in place of all the others."""
        self._change = (_ALL, scene, arguments)

    def close(self, result: Any = None) -> None:
        """Go back to the scene below, which resumes with `result`."""
        self._change = (1, None, (result,))

    def stay(self) -> None:
        """Have this scene resume, from the top of a board's small stack of calls."""
        self._change = (0, None, (None,))

    def expect(self, scene: object) -> None:
        """Say which scene is likely to come next."""
        modules.expect(scene)

    def after(self, ms: int) -> None:
        """Ask for one tick, at the player's animation speed. 0 or a change of screen cancels it."""
        quarters = _QUARTERS_AT_SPEED[settings.get(self.save.settings, settings.SPEED)]
        self.wait_ms = (ms * quarters + 3) // 4

    def repaint(self, painter: Callable[[Canvas], None]) -> None:
        """Say that `painter` alone turns the last picture into the next, as for a cursor move."""
        self._painter = painter

    def play(self, sound: int) -> None:
        """Start one of core.sounds along with the next picture."""
        self.sound = sound

    def entropy(self) -> bytes:
        """Return a fresh seed for a game."""
        return bytes([rng.below(self._generator, 0, 256) for _ in range(rng.SIZE)])

    def _draw_whole(self, canvas: Canvas) -> None:
        canvas.clear()
        canvas.red = 0
        self.scenes[-1].draw(canvas)

    def _warning(self) -> bool:
        return self.save.notice == notice.UNSAVED and self._warnings_left > 0

    def _settle(self) -> None:
        if self.dirty or self._change:
            self._painter = None
        self.dirty = True
        changes = 0
        while self._change:
            changes += 1
            if changes > _MOST_CHANGES:
                raise RuntimeError("no screen stays")
            closing, scene, arguments = self._change
            self._change = None
            self.wait_ms = 0
            self._close(closing)
            if scene is None:
                self.scenes[-1].resume(*arguments)
            else:
                if self.scenes:
                    self.scenes[-1].cover()
                modules.open_scene(scene)
                self.scenes.append(modules.scene(scene)(self, *arguments))

    def _close(self, count: int) -> None:
        """In a call of its own: a board's collector keeps whatever is left in a running frame."""
        for _ in range(min(count, len(self.scenes))):
            del self.scenes[-1]
            modules.close_scene()
