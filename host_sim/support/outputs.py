"""Refuses, before any work, an output that cannot be written or that would destroy something."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, NamedTuple

from core.save import layout
from host_sim.support.errors import UserError


class Kind(NamedTuple):
    """What a command writes, and so the only kind of file that it may replace."""

    name: str
    fits: Callable[[BinaryIO], bool]

    @classmethod
    def starting(cls, name: str, mark: bytes) -> "Kind":
        return cls(name, lambda file: file.read(len(mark)) == mark)

    def is_at(self, path: Path) -> bool:
        with path.open("rb") as file:
            return self.fits(file)


SAVE = Kind.starting("a saved game", layout.MAGIC)


def check(path: Path | None, flag: str, kind: Kind, *inputs: Path | None) -> None:
    """Allow a new file, an empty one, a stream, or an earlier output of the same kind."""
    check_place(path, flag, *inputs)
    if path and path.is_file() and path.stat().st_size and not kind.is_at(path):
        what = SAVE.name if SAVE.is_at(path) else f"not {kind.name}"
        raise UserError(f"{flag}: {path} is {what}, and would be overwritten")


def check_place(path: Path | None, flag: str, *inputs: Path | None) -> None:
    """The same but for the kind, for a file that is read too."""
    if path is None:
        return
    if path.is_dir():
        raise UserError(f"{flag}: {path} is a folder")
    if not path.parent.is_dir():
        raise UserError(f"{flag}: there is no folder {path.parent}")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise UserError(f"{flag}: no permission to write {path}")
    check_distinct(path, flag, *inputs)


def check_distinct(path: Path, flag: str, *inputs: Path | None) -> None:
    """Refuse a path that is one of the others, by whatever name."""
    if any(other and _is_same(path, other) for other in inputs):
        raise UserError(f"{flag}: {path} is named for something else too, and would be overwritten")


def _is_same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)
