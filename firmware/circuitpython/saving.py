"""Opens the save on CircuitPython."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from core.save import notice
from core.save.store import Save
from firmware.circuitpython.checkpoint import SECTOR, Checkpoint
from firmware.circuitpython.nvm_storage import NvmStorage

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
    plain = NvmStorage(nvm, Checkpoint(storage, os.sync))
    if not erases_to_write(sys.platform, len(nvm)):
        return plain
    from firmware.circuitpython.ring_storage import FILE_SIZE, PATH, RingStorage

    return RingStorage(nvm, Checkpoint(storage, os.sync, PATH, FILE_SIZE), plain)


def erases_to_write(platform: str, nvm_size: int) -> bool:
    """Whether every write erases nvm, as on all chips but the RP2040 and RP2350.

    Those have one sector of it. Of the others, only a few nRF52 boards have so little.
    """
    return nvm_size > SECTOR or platform.startswith("nRF")
