"""What the board's code.py or main.py calls."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Final

from core import modules, start_up
from firmware.codes import FALLING_ASLEEP

if TYPE_CHECKING:
    from typing import Any

    from firmware.loop import Loop
    from firmware.ports import Hardware

_FOLDER = sys.path[0]
_FULL_CONTRAST: Final = 0xFF


def main(profile: str) -> None:
    """Play on the board that `boards/<profile>.py` describes, until Ctrl-C."""
    hardware = loop = None
    try:
        try:
            hardware = open_hardware(profile)
            loop = power_on(hardware)
        except Exception as error:
            _load("firmware.complaint").give_up(error, profile, hardware)
        if loop and not (loop.crashed or _drive_is_shared()):
            print("Third Beat: started.")  # `thirdbeat flash` waits for this
        while loop:
            loop.step()
    finally:
        try:
            if loop:
                # A still picture would burn in. A built-in display goes back to the console.
                wired = loop.hardware.profile.SDA or loop.hardware.profile.SCK
                loop.panel.light(0 if wired else _FULL_CONTRAST)
        except OSError:
            pass  # the display has come loose
        if hardware:
            hardware.close()


@start_up.only
def open_hardware(profile: str) -> Hardware:
    """Mount the game's code, and claim the buttons and the speaker."""
    if modules.is_bundled():
        _load("firmware.archive").mount(_FOLDER)
    hardware: Hardware = _adapter("hardware").Hardware(_load("boards." + profile))
    return hardware


@start_up.only
def power_on(hardware: Hardware, *scene: Any) -> Loop | None:
    """Return the loop at the title, or at `scene`; or None if a held button skips the game."""
    panel = _load("firmware.bring_up").bring_up(hardware, _adapter("wiring"))
    if panel and hardware.start_reason == FALLING_ASLEEP:
        _adapter("deep_sleep").enter(hardware, panel)
    _unload(_load("firmware.bring_up").passing_modules())
    if not panel:
        return None

    from core import assets
    from firmware.loop import Loop

    assets.use(open(_FOLDER + "/assets.bin", "rb"))
    save = _adapter("saving").open_save()
    _unload(["saving"])
    if _drive_is_shared():
        waiting: Loop = _adapter("shared_drive").wait(hardware, panel, save)
        return waiting
    loop = Loop(hardware, panel, save, None if hardware.start_reason else scene)
    if modules.is_bundled():
        start_up.free()
    return loop


def _drive_is_shared() -> bool:
    on_circuitpython = sys.implementation.name == "circuitpython"
    return on_circuitpython and __import__("storage").getmount("/").readonly


@start_up.only
def _unload(names: list[str]) -> None:
    for name in tuple(sys.modules):
        package, _, child = name.rpartition(".")
        if child in names:
            del sys.modules[name]
            if package:
                delattr(sys.modules[package], child)


@start_up.only
def _adapter(name: str) -> Any:
    return _load("firmware." + sys.implementation.name + "." + name)


def _load(name: str) -> Any:
    __import__(name)
    return sys.modules[name]
