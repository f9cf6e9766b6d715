"""Plays at length through the real main loop, looking for faults that take time to show."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Final

from core import modules, rng, scenes
from core.buttons import DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP, A, B
from core.stage import Scene, Stage

if TYPE_CHECKING:
    from firmware.loop import Loop

# A comes up most, and B least, so that games get played and not just left.
_SIX: Final = bytes((UP, DOWN, DOWN, LEFT, RIGHT, RIGHT, A, A, A, A, A, A, B))
_THREE: Final = bytes((PREVIOUS, PREVIOUS, NEXT, NEXT, NEXT, NEXT, A, A, A, A, A, A, B))
_STILL_PRESSES: Final = 100  # with one picture all through, the game is stuck
_PRESSES_TO_LEAVE: Final = 5000


def show(loop: Loop) -> None:
    """Send a picture, and give the loop the idle time in which it compacts and collects."""
    loop.show()
    loop.speaker.stop()
    while loop.chore():
        pass


def replay(loop: Loop, path: str, seed: bytes) -> int:
    """Play a file of a whole save and then keys. Return a checksum of every frame and state."""
    stage, keys = _switch_on(loop, path, seed, False)
    trail = 0
    for key in keys:
        stage.press(key)
        show(loop)
        while stage.wait_ms:
            trail = _extend(trail, stage)
            stage.elapse(stage.wait_ms)
            show(loop)
        trail = _extend(trail, stage)
    stage.start(Scene)
    return trail


def play(loop: Loop, path: str, seed: bytes, three: bool, presses: int) -> int:
    """Switch on with a save, play, then find the way out. Return a checksum of every frame."""
    stage, _ = _switch_on(loop, path, seed, three)
    dice = bytearray(rng.SIZE)
    rng.seed(dice, 0, b"presses" + seed)
    keys = _THREE if three else _SIX
    trail = picture = still = 0
    for count in range(presses + _PRESSES_TO_LEAVE):
        leaving = count >= presses
        if leaving and _is_at_main_menu(stage):
            break
        backs_out = leaving and not rng.below(dice, 0, 4)
        stage.press(B if backs_out else keys[rng.below(dice, 0, len(keys))])
        show(loop)
        # Animations are cut short at every step, as well as left to finish.
        while stage.wait_ms and rng.below(dice, 0, 4):
            stage.elapse(stage.wait_ms)
            show(loop)
        last, picture = picture, crc32(stage.canvas.pixels)
        trail = _extend(trail, stage)
        still = still + 1 if picture == last else 0
        if still > _STILL_PRESSES:
            raise RuntimeError("no button does anything in " + type(stage.scenes[-1]).__name__)
    else:
        raise RuntimeError("no way to the main menu from " + type(stage.scenes[-1]).__name__)
    stage.start(Scene)
    return trail


def _switch_on(loop: Loop, path: str, seed: bytes, three: bool) -> tuple[Stage, bytes]:
    """As text in the script, a save would take more heap than a board's whole margin."""
    save = loop.stage.save
    with open(path, "rb") as file:
        for section in save.sections:
            file.readinto(section)
        keys = file.read()
    loop.stage = Stage(save, seed, three)
    loop.stage.start(scenes.Title)
    return loop.stage, keys


def _is_at_main_menu(stage: Stage) -> bool:
    return type(stage.scenes[-1]) is modules.scene(scenes.MainMenu)


def _extend(trail: int, stage: Stage) -> int:
    for section in stage.save.sections:
        trail = crc32(section, trail)
    return crc32(stage.canvas.pixels, trail)
