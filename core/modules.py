"""Loads code when a screen needs it, and gives the memory back afterwards."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from types import ModuleType


def load(name: str) -> ModuleType:
    """Import a module by its dotted name."""
    __import__(name)
    return sys.modules[name]


def mark() -> tuple[str, ...]:
    """Note what is loaded now, for `unload_since`."""
    return tuple(sys.modules)


def unload_since(kept: tuple[str, ...]) -> None:
    """Drop the game's modules that were imported after `mark`, but for the shared screen parts."""
    for name in tuple(sys.modules):
        if name.startswith("core.") and name not in kept and not name.startswith("core.ui"):
            del sys.modules[name]
            # A package holds on to its modules too.
            package, child = name.rsplit(".", 1)
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
