"""Plays keys through the real main loop, with as little of its own in the heap as can be."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from firmware.loop import Loop


def play(loop: Loop, sections: tuple[bytes, ...], seed: bytes, keys: bytes) -> None:
    """Press each key, or raise MemoryError. Of an animation, the first and last steps are drawn."""
    from core import scenes
    from core.stage import Scene, Stage

    save = loop.stage.save
    for section, content in zip(save.sections, sections):
        section[:] = content + bytes(len(section) - len(content))
    loop.stage.start(Scene)
    del loop.stage
    stage = loop.stage = Stage(save, seed, False)
    stage.start(scenes.Title)
    for key in keys:
        while stage.wait_ms:
            stage.elapse(stage.wait_ms)
        loop.show()
        loop.speaker.stop()
        while loop.chore():
            pass
        stage.press(key)
        loop.show()
        if save.notice:
            raise MemoryError  # while it was saving
