"""Reads the text that people type, and writes files wholly or not at all."""

import io
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from bs4 import UnicodeDammit

from host_sim.support.errors import UserError

# What Notepad and PowerShell write with no byte-order mark. Any bytes at all pass for Latin-1.
_UNMARKED = ["utf-8", "windows-1252", "latin-1"]
_SAMPLE_BYTES = 1 << 20


def open_text(source: Path | int) -> TextIO:
    """Open a file, or a descriptor that stays open, in whichever encoding its editor chose."""
    file = io.BufferedReader(io.FileIO(source, closefd=isinstance(source, Path)), _SAMPLE_BYTES)
    encoding = UnicodeDammit(file.peek(), user_encodings=_UNMARKED).original_encoding
    return io.TextIOWrapper(file, encoding or "utf-8", errors="replace")


def read_text(path: Path, most_characters: int = -1) -> str:
    """Return a file's text, with no byte-order mark and with plain line ends."""
    with open_text(path) as file:
        return file.read(most_characters).removeprefix("\ufeff")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Give a draft to write, which takes the place of `path` only once it is whole."""
    target = Path(os.path.realpath(path))  # a symbolic link stays one
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise OSError(0, "it is not a writable file")
    draft = target.with_name(f".thirdbeat-{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """The same for a user's output: it may be a pipe or a device, and a failure names it."""
    try:
        is_stream = path.is_fifo() or path.is_char_device()
        with path.open("wb") if is_stream else replacing(path) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror or error}") from error
