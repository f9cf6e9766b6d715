"""Keeps a copy, on this computer, of anything that is about to be replaced."""

from itertools import count
from pathlib import Path

from host_sim import save_file


def keep_beside(path: Path, content: bytes) -> Path:
    """Store `content` as `NAME.1`, or `NAME.2` and so on if that holds something else."""
    copies = (path.with_name(f"{path.name}.{number}") for number in count(1))
    copy = next(c for c in copies if not c.exists() or (c.is_file() and c.read_bytes() == content))
    save_file.write(copy, content)
    return copy


def keep_from_board(name: str, content: bytes) -> Path:
    """Store something of a board's in the user data folder."""
    return keep_beside(save_file.default_path().with_name(name), content)
