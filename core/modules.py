"""Loads code when a screen needs it, and gives the memory back afterwards."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from types import ModuleType

# A board never frees a module's name or its path, so the bundle gives these packages' modules
# short ones: core/scenes/dive/play/board.py ships as ds_board.py.
PREFIXES: Final = {
    "core.dive": "d_",
    "core.scenes.dive": "ds_",
    "core.scenes.dive.after": "ds_",
    "core.scenes.dive.before": "ds_",
    "core.scenes.dive.parts": "ds_",
    "core.scenes.dive.play": "ds_",
    "core.survival": "s_",
    "core.survival.calendar": "s_",
    "core.survival.mechanics": "s_",
    "core.survival.moves": "s_",
    "core.survival.state": "s_",
    "core.survival.terms": "s_",
    "core.scenes.survival.check": "ss_",
    "core.scenes.survival.day": "ss_",
    "core.scenes.survival.life": "ss_",
    "core.scenes.survival.parts": "ss_",
    "core.scenes.survival.pause": "ss_",
    "core.scenes.survival": "ss_",
    "core.scenes.survival.party": "sp_",
    "core.scenes.survival.table": "st_",
}
BUNDLED: Final = False  # the bundler makes this True


def load(name: str) -> ModuleType:
    """Import a module by its dotted name in the source."""
    package, _, child = name.rpartition(".")
    if BUNDLED and package in PREFIXES:
        name = PREFIXES[package] + child
    __import__(name)
    return sys.modules[name]


def mark() -> tuple[str, ...]:
    """Note what is loaded now, for `unload_since`."""
    return tuple(sys.modules)


def unload_since(kept: tuple[str, ...]) -> None:
    """Drop the game's modules that were imported after `mark`."""
    for name in set(sys.modules).difference(kept):
        if name.startswith("core.") or name[: name.find("_") + 1] in PREFIXES.values():
            del sys.modules[name]
            # A package holds on to its modules too.
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
