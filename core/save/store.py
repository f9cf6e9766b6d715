"""All that outlives a power cut, as one bytearray for each section."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from core import modules, start_up
from core.save import notice, writer
from core.save.reader import load
from core.save.remains import is_unused

if TYPE_CHECKING:
    from core.save.storage import Storage

_RESERVE: Final = 64  # compact with this much room left, so that no usual move has to wait for it
_TIGHT_RESERVE: Final = 384  # a small heap may have no gap for the new log until a fight is over
_MOVES_BETWEEN_RETRIES: Final = 16  # trying a broken storage again may take as long as compaction


def _replace(storage: Storage, sections: tuple[bytearray, ...]) -> None:
    log = writer.fresh_log(sections)
    storage.room = 0  # if this fails halfway, nothing may be added to the old log
    storage.replace(log)


class Save:
    """The sections, which the rules change in place, and their journal in a storage.

    Without a storage it lives in memory alone.
    """

    @start_up.only
    def __init__(self, storage: Storage | None = None) -> None:
        # Sections may grow at their ends, and new ones may follow the last. Nothing may move.
        self.settings = bytearray(16)
        self.progress = bytearray(96)
        self.dive = bytearray(192)
        self.terminal = bytearray(192)
        self.campaign = bytearray(896)
        self.table = bytearray(320)
        self.descent = bytearray(328)
        self.scores = bytearray(32)
        self.sections: tuple[bytearray, ...] = (
            self.settings,
            self.progress,
            self.dive,
            self.terminal,
            self.campaign,
            self.table,
            self.descent,
            self.scores,
        )
        self.notice = notice.NONE
        self.checked = 0  # a bit for each game that has passed its check since power-on
        self._storage = storage
        self._kept: tuple[bytearray, ...] = ()  # the sections as stored; empty while not saving
        self._retry_in = 0
        if storage:
            try:
                self._load(storage)
            except OSError:
                self.notice = notice.DAMAGED

    def commit(self) -> None:
        """Store what has changed since the last call, all of it or none."""
        storage = self._storage
        if not (storage and self._kept) or self._kept == self.sections:
            return
        record = writer.move(self.sections, self._kept)
        if self._retry_in > 1:
            self._retry_in -= 1
            return
        if len(record) <= storage.room:
            try:
                storage.append(record)
                return
            except (OSError, MemoryError):
                pass  # starting afresh may get past a bad spot, and it makes room
        self.compact()

    def tidy(self) -> None:
        """Compact if that is due. It waits until the player has been told of any loss."""
        reserve = _TIGHT_RESERVE if modules.is_tight else _RESERVE
        if self._storage and self._storage.room < reserve and not self.notice:
            self.compact(True)

    def compact(self, can_wait: bool = False) -> None:
        """Replace the log with a snapshot of what was last committed.

        One that `can_wait` is put off while the heap has no room to make it.
        """
        storage = self._storage
        if not (storage and self._kept):
            return
        try:
            try:
                _replace(storage, self._kept)
            except MemoryError:  # kept code leaves room for a long log only in pieces
                modules.let_go()
                _replace(storage, self._kept)
        except (OSError, MemoryError):
            if not (can_wait and storage.room):
                storage.room = 0
                self.notice = notice.UNSAVED
                self._retry_in = _MOVES_BETWEEN_RETRIES
        else:
            self._retry_in = 0
            if self.notice == notice.UNSAVED:
                self.notice = notice.NONE

    def overwrite(self) -> None:
        """Store the sections as they are now, in place of whatever is there."""
        self.notice = notice.NONE
        self._start_saving()
        self.compact()

    def _start_saving(self) -> None:
        self._kept = tuple(bytearray(section) for section in self.sections)

    @start_up.only
    def _load(self, storage: Storage) -> None:
        self.notice, length = load(storage.copies(), self.sections)
        if length:
            storage.resume(length)
        if self.notice == notice.DAMAGED:
            # Starting with a log that is always the same lets us know it even if it is torn.
            empty = writer.snapshot(self.sections)
            if all(is_unused(log, empty) for log, _ in storage.copies()):
                self.overwrite()
        elif self.notice != notice.NEWER:
            self._start_saving()
