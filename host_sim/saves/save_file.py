"""Saves as files on the desktop. A file holds the same log that a board keeps."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from core.save import layout, notice, reader, writer
from core.save.store import Save
from firmware.circuitpython.checkpoint import Checkpoint
from firmware.circuitpython.nvm_storage import STAMP_AT, NvmStorage
from host_sim.saves.flash_model import Drive, Nvm
from host_sim.support import files
from host_sim.support.errors import UserError

SIZE_LIMIT = 64 * 1024

PROBLEMS = {
    notice.ROLLED_BACK: "is damaged: its latest moves cannot be read",
    notice.DAMAGED: "is damaged, or is not a Third Beat save",
    notice.NEWER: "was made by a newer version of Third Beat",
}


def default_path() -> Path:
    """Return the file in which `play` keeps its game, having made its folder."""
    try:
        return platformdirs.user_data_path("thirdbeat", False, ensure_exists=True) / "game.sav"
    except OSError as error:
        raise UserError(f"cannot make {error.filename}: {error.strerror}") from error


@contextmanager
def reserved(path: Path) -> Iterator[None]:
    """Keep other processes off a save: two games in one file would undo each other's moves."""
    target = Path(os.path.realpath(path))
    marker = target.with_name(f".{target.name}.lock")
    try:
        held = FileLock(marker).acquire(timeout=0)
    except Timeout:
        raise UserError(
            f"{path} is in use by another game: close that one, or name another file"
        ) from None
    with held:
        try:
            yield
        finally:
            with suppress(OSError):  # Windows refuses, and removes it with the lock
                marker.unlink()


def open_save(path: Path) -> Save:
    """Return the save in a file, which need not exist yet, kept by CircuitPython's adapter."""
    drive = Drive()
    return Save(NvmStorage(FileNvm(path), Checkpoint(drive, drive.sync)))


def condense(copies: Iterable[tuple[bytes, bool]]) -> tuple[int, bytes]:
    """Return the notice that these copies of a log would give, and a snapshot of their state."""
    sections = Save().sections
    outcome, _ = reader.load(copies, sections)
    return outcome, writer.snapshot(sections)


def load(path: Path) -> Save:
    """Return a copy in memory of the save in a file, or refuse it if any of it cannot be read."""
    save = Save()
    outcome, _ = reader.load([(_read(path), False)], save.sections)
    if outcome:
        raise UserError(f"{path} {PROBLEMS[outcome]}")
    return save


def read_whole(path: Path) -> bytes:
    """The same, as a snapshot."""
    return writer.snapshot(load(path).sections)


def is_save(path: Path) -> bool:
    """Say whether there is a file at `path` that starts as a save does."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        return file.read(len(layout.MAGIC)) == layout.MAGIC


def write(path: Path, log: bytes) -> None:
    """Replace a file with a log, wholly or not at all."""
    with files.writing(path) as file:
        file.write(log)


class FileNvm(Nvm):
    """The virtual board's nvm, kept in a save file.

    The file is always a single snapshot, so damage to it is never mistaken for a torn move.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        if os.path.exists(path):
            log = _read(path)
            outcome = condense([(log, False)])[0]
            # A board writes over what does not bear our mark, but a file is somebody's.
            mark = layout.MAGIC if log and outcome == notice.DAMAGED else log[:STAMP_AT]
            self.flash.program(0, mark)
            if log and outcome:
                # Else a file cut very short would pass for a board's first write, torn.
                self.flash.program(STAMP_AT - 1, b"\0")
        elif not os.path.isdir(path.parent):
            raise UserError(f"cannot keep a save in {path}: there is no folder {path.parent}")

    def __setitem__(self, where: slice, data: bytes | bytearray) -> None:
        super().__setitem__(where, data)
        _, snapshot = condense([(bytes(self.flash.contents[:STAMP_AT]), False)])
        with files.replacing(self._path) as file:  # the game reports an OSError, and plays on
            file.write(snapshot)


def _read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{path} is not a file")
        with path.open("rb") as file:
            log = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    if len(log) > SIZE_LIMIT:
        raise UserError(f"{path} is not a Third Beat save: it is over {SIZE_LIMIT // 1024} KB")
    return log
