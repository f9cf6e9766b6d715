"""A CircuitPython board's drive, as this computer has mounted it."""

import errno
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from host_sim.bundle import folder
from host_sim.flash import boot_out, identity
from host_sim.flash.disk import A_FOLDER, Fingerprint, Progress
from host_sim.support.errors import UserError

FAT_SECTOR = 512


@contextmanager
def connect(root: Path) -> Iterator["Drive"]:
    """Open the drive. CircuitPython restarts the program by itself once the writes stop."""
    try:
        yield Drive(root)
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise UserError(f"{root} is full: delete some files, and try again") from error
        if error.errno == errno.EROFS:
            raise UserError(
                f"{root} is read-only: plug the board in again, or leave out --drive"
            ) from error
        raise


class Drive:
    """A `Disk` that is a folder on this computer."""

    def __init__(self, root: Path) -> None:
        if not root.is_dir():
            raise UserError(f"no drive at {root}: give the folder where CIRCUITPY is mounted")
        self._root = root
        self.identity = identity.Identity("circuitpython", (), "")
        if board := boot_out.read(root):
            identity.check_runtime("circuitpython", board.version)
            self.identity = identity.Identity("circuitpython", board.version, board.board_id)

    def claim(self) -> bool:
        return False

    def fingerprints(self, paths: Iterable[str]) -> dict[str, Fingerprint]:
        return {
            path: A_FOLDER if (self._root / path).is_dir() else Fingerprint.of(self.read(path))
            for path in paths
            if (self._root / path).exists()
        }

    def space(self) -> tuple[int, int]:
        return FAT_SECTOR, shutil.disk_usage(self._root).free // FAT_SECTOR

    def read(self, path: str) -> bytes:
        return (self._root / path).read_bytes()

    def write(self, path: str, content: bytes, progress: Progress) -> None:
        with self._place(path).open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        progress(len(content))

    def move(self, path: str, destination: str) -> None:
        (self._root / path).rename(self._place(destination))

    def remove(self, path: str) -> None:
        folder.remove(self._root, path)

    def sync(self) -> None:
        # Each file is flushed as it is written; this adds the folders. Windows does not hold them.
        if sys.platform != "win32":
            os.sync()

    def _place(self, path: str) -> Path:
        (self._root / path).parent.mkdir(parents=True, exist_ok=True)
        return self._root / path
