"""Plays routes from a file through the real main loop, with little of its own in the heap."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from io import BufferedIOBase

    from firmware.loop import Loop

END_OF_KEYS: Final = 255


def play(loop: Loop, routes: BufferedIOBase, hurries: bool = False) -> None:
    """Print a dot after each route, or raise MemoryError.

    A route is its seed behind a length, the whole save, its keys and END_OF_KEYS. Of an animation,
    the first and last steps are drawn. A player who `hurries` leaves the loop no idle time.
    """
    from core import modules, scenes
    from core.stage import Scene, Stage

    save = loop.stage.save
    while length := routes.read(1):
        seed = routes.read(length[0])
        loop.stage.start(Scene)
        del loop.stage
        modules.let_go()
        for section in save.sections:
            routes.readinto(section)
        save.checked = 0
        loop.stage = Stage(save, seed, False)
        loop.stage.start(scenes.Title)
        while True:
            while loop.stage.wait_ms:
                loop.stage.elapse(loop.stage.wait_ms)
            loop.show()
            loop.speaker.stop()
            while not hurries and loop.chore():
                pass
            if save.notice:
                raise MemoryError  # while it was saving
            key = routes.read(1)[0]
            if key == END_OF_KEYS:
                break
            loop.stage.press(key)
            loop.show()
        print(".")
