"""Plays keys through the real main loop, with as little of its own in the heap as can be."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from firmware.loop import Loop


def begin(loop: Loop, seed: bytes) -> None:
    """Show the title, once the sections have been filled."""
    from core.stage import Scene, Stage

    save = loop.stage.save
    loop.stage.start(Scene)
    del loop.stage
    loop.stage = Stage(save, seed, False)
    loop.stage.power_on()
    play(loop, b"")


def play(loop: Loop, keys: bytes) -> None:
    """Press each key, or raise MemoryError. Of an animation, the first and last steps are drawn."""
    stage = loop.stage
    for key in keys:
        stage.press(key)
        loop.show()
        while stage.wait_ms:
            stage.elapse(stage.wait_ms)
        loop.show()
        loop.speaker.stop()
        while loop.chore():
            pass
        if stage.save.notice:
            raise MemoryError  # while it was saving
