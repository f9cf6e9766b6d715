"""Opens the save on CircuitPython."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from core import modules
from core.save import notice
from core.save.store import Save
from firmware.circuitpython.checkpoint import SECTOR, Checkpoint
from firmware.circuitpython.nvm_storage import NvmStorage, erases_to_write

if TYPE_CHECKING:
    from core.save.storage import Storage


def open_save() -> Save:
    """Return the board's save, or one in memory if the board has no room for it."""
    kept_in = open_storage()
    save = Save(kept_in)
    if not kept_in:
        save.notice = notice.UNSAVED
    return save


def open_storage() -> Storage | None:
    """Return the storage, if the board has enough nvm."""
    import microcontroller  # here, so that the benchmark can weigh this module with no board
    import storage

    nvm = microcontroller.nvm
    if nvm is None or len(nvm) < SECTOR:
        return None
    backup = Checkpoint(storage, os.sync)
    if not erases_to_write(sys.platform, len(nvm)):
        return NvmStorage(nvm, backup, modules.is_tight)
    from firmware.circuitpython.ring_storage import FILE_SIZE, PATH, RinglessStorage, RingStorage

    ring = Checkpoint(storage, os.sync, PATH, FILE_SIZE)
    if not ring.is_there():
        return RinglessStorage(nvm, backup)  # never in blocks: that is eight erases for each move
    return RingStorage(nvm, ring, NvmStorage(nvm, backup, modules.is_tight))
