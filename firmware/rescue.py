"""Gets the player out of a game that has failed on what the save held. Loaded only then."""

from __future__ import annotations

from typing import TYPE_CHECKING

from core import modules

if TYPE_CHECKING:
    from firmware.running import Running


def rescue(loop: Running, error: Exception) -> bool:
    """Undo the half-made move and offer to discard that game, or say that no save is to blame."""
    save = loop.stage.save
    if not save.suspect or isinstance(error, (MemoryError, OSError)):
        return False
    save.suspect = False
    playing = bytes(save.settings)  # they say which game it was
    save.revert()
    save.settings[:] = playing
    fault = modules.load("core.scenes.broken_game").at_fault(save)
    if not fault:
        return False
    print(loop.hardware.report(error), end="")
    loop.crashed = False
    loop.rescues += 1
    loop.stage.start("core.scenes.broken_game", *fault)
    loop.show()
    return True
